import { svgToPng } from '../../pictures/paint.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { Queue } from '../platform/index.ts';

const KEPT = 32;
const MOST_WAITING = 16;

/** Paints one picture at a time, so that it takes one core at most, and keeps the latest. */
export class Easel {
  readonly #pictures = new Map<string, Promise<Uint8Array>>();
  readonly #queue = new Queue();

  pngOf(svg: string): Promise<Uint8Array> {
    const kept = this.#pictures.get(svg);
    if (kept) return kept;
    if (this.#queue.size >= MOST_WAITING) throw new Refusal('server-busy');
    const png = this.#queue.run(() => svgToPng(svg, 1));
    png.catch(() => this.#pictures.delete(svg));
    const [oldest] = this.#pictures.set(svg, png).keys();
    if (this.#pictures.size > KEPT) this.#pictures.delete(oldest);
    return png;
  }
}
