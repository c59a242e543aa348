import { proxy, type Remote, wrap } from 'comlink';
import type { Snapshot } from '../../../game/snapshot.ts';
import { encodePiece } from '../../../rules/piece.ts';
import type { Variant } from '../../../rules/variant.ts';
import { armyNamed, type Material, nameOf } from '../../../tables/material.ts';
import type { Probe } from '../../../tables/probe.ts';
import type { BuildProgress } from '../../../tables/provide.ts';
import type { TableService } from './tables.worker.ts';

interface Connection {
  readonly worker: Worker;
  readonly service: Remote<TableService>;
  /** Rejects if the worker cannot be loaded or dies, which would leave its calls unanswered. */
  readonly failure: Promise<never>;
  /** The ending that the open questions are about. */
  ending: string;
  open: number;
}

/** The endgame tables, in a worker. A question about another ending cuts short a table being built. */
export class TableClient {
  #connection: Connection | undefined;

  constructor(private readonly onProgress: (progress: BuildProgress) => void) {}

  probe(snapshot: Snapshot): Promise<Probe> {
    const { variant, pieces } = snapshot;
    const men = [...pieces.values()].filter(({ role }) => role !== 'king').map(encodePiece);
    return this.#ask(variant, men, (service) => service.probe(variant, snapshot.fen()));
  }

  /** A won position of these men, at random. */
  deal(variant: Variant, army: string): Promise<string | undefined> {
    return this.#ask(variant, armyNamed(variant, army), (service) => service.deal(variant, army));
  }

  /** Frees the tables' memory. Open questions stay unanswered. */
  close(): void {
    this.#connection?.worker.terminate();
    this.#connection = undefined;
  }

  #connect(): Connection {
    const worker = new Worker(new URL('./tables.worker.ts', import.meta.url), { type: 'module' });
    const failure = new Promise<never>((_, reject) => {
      worker.onerror = ({ message }) => {
        this.close();
        reject(new Error(message ?? 'The tables could not be loaded'));
      };
    });
    const service = wrap<TableService>(worker);
    service.listen(proxy(this.onProgress));
    return { worker, service, failure, ending: '', open: 0 };
  }

  #ask<Answer>(
    variant: Variant,
    material: Material,
    question: (service: Remote<TableService>) => Promise<Answer>,
  ): Promise<Answer> {
    const ending = `${nameOf(variant, material)} ${variant.key}`;
    if (this.#connection?.open && this.#connection.ending !== ending) this.close();
    this.#connection ??= this.#connect();
    const connection = this.#connection;
    connection.ending = ending;
    connection.open++;
    return Promise.race([question(connection.service), connection.failure]).finally(
      () => connection.open--,
    );
  }
}
