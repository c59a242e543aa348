import { svgToPng } from '../../pictures/paint.ts';
import { Refusal } from '../../protocol/refusal.ts';

const KEPT = 32;
const MOST_WAITING = 16;

/** Paints one picture at a time, so that it takes one core at most, and keeps the latest. */
export class Easel {
  readonly #pictures = new Map<string, Promise<Uint8Array>>();
  #last: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  pngOf(svg: string): Promise<Uint8Array> {
    const kept = this.#pictures.get(svg);
    if (kept) return kept;
    if (this.#waiting >= MOST_WAITING) throw new Refusal('server-busy');
    this.#waiting++;
    const png = this.#last.then(() => svgToPng(svg, 1));
    this.#last = png.catch(() => this.#pictures.delete(svg)).then(() => this.#waiting--);
    const [oldest] = this.#pictures.set(svg, png).keys();
    if (this.#pictures.size > KEPT) this.#pictures.delete(oldest);
    return png;
  }
}
