import { proxy, type Remote } from 'comlink';
import type { Snapshot } from '../../../game/snapshot.ts';
import { encodePiece } from '../../../rules/piece.ts';
import type { Variant } from '../../../rules/variant.ts';
import { armyNamed, type Material, nameOf } from '../../../tables/material.ts';
import type { Probe } from '../../../tables/probe.ts';
import type { BuildProgress } from '../../../tables/provide.ts';
import { connectWorker } from '../../kit/workers/connect-worker.ts';
import { requireFairPlay } from '../fair-play/fair-play.ts';
import type { TableService } from './tables.worker.ts';

/** The endgame tables, in a worker. A question about another ending cuts short a table being built. */
export class TableClient {
  readonly #worker = connectWorker<TableService>(
    () => new Worker(new URL('./tables.worker.ts', import.meta.url), { type: 'module' }),
  );
  /** The ending that the open questions are about, and their number. */
  #asked: { readonly ending: string; open: number } | undefined;

  constructor(private readonly onProgress: (progress: BuildProgress) => void) {}

  probe(snapshot: Snapshot): Promise<Probe> {
    const { variant, pieces } = snapshot;
    const men = [...pieces.values()].filter(({ role }) => role !== 'king').map(encodePiece);
    return this.#ask(variant, men, async (service) => {
      const fen = snapshot.fen();
      await requireFairPlay({ variant, fen });
      return service.probe(variant, fen);
    });
  }

  /** A won position of these men, at random. */
  deal(variant: Variant, army: string): Promise<string | undefined> {
    return this.#ask(variant, armyNamed(variant, army), (service) => service.deal(variant, army));
  }

  /** Frees the tables' memory. Open questions stay unanswered. */
  close(): void {
    this.#worker.close();
    this.#asked = undefined;
  }

  #ask<Answer>(
    variant: Variant,
    material: Material,
    question: (service: Remote<TableService>) => Promise<Answer>,
  ): Promise<Answer> {
    const ending = `${nameOf(variant, material)} ${variant.key}`;
    if (this.#asked?.open && this.#asked.ending !== ending) this.close();
    const asked = this.#asked?.open ? this.#asked : { ending, open: 0 };
    this.#asked = asked;
    return this.#worker
      .ask((service) => {
        if (asked.open++ === 0) void service.listen(proxy(this.onProgress));
        return question(service);
      })
      .finally(() => asked.open--);
  }
}
