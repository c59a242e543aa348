import { giveWay, type Storage, type Transaction } from '../platform/index.ts';
import { type GameHead, selectHeads, toHead } from './store/heads.ts';

const GAMES_AT_ONCE = 50;

export interface FinishedGame extends GameHead {
  /** The Unix time of its end, in milliseconds. */
  readonly wall: number;
}

export type FinishedListener = (transaction: Transaction, game: FinishedGame) => Promise<void>;

/** No game is rated, filed or scored, on any instance, until the transaction ends. */
export function holdResults(transaction: Transaction): Promise<void> {
  return transaction.lock('finished');
}

/**
 * Tells other subjects of each game that has ended, exactly once: its row is written with its last
 * event, and deleted in the transaction in which they act on it.
 */
export class FinishedGames {
  readonly listeners: FinishedListener[] = [];
  #draining: Promise<void> | undefined;
  #again = false;
  #closed = false;

  constructor(
    private readonly storage: Storage,
    private readonly report: (error: unknown) => void,
  ) {}

  drain(): void {
    if (this.listeners.length === 0) return;
    this.#again = true;
    this.#draining ??= this.#drainAll()
      .catch(this.report)
      .finally(() => {
        this.#draining = undefined;
      });
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#draining;
  }

  async #drainAll(): Promise<void> {
    const { storage } = this;
    while (this.#again && !this.#closed) {
      this.#again = false;
      const any = storage.db.selectFrom('finished').select('game_id').limit(1);
      if (!(await any.executeTakeFirst())) continue;
      await storage.write((transaction) => this.#tell(transaction));
      this.#again = true;
      await giveWay();
    }
  }

  async #tell(transaction: Transaction): Promise<void> {
    await holdResults(transaction);
    const rows = await selectHeads(transaction)
      .innerJoin('finished', 'finished.game_id', 'games.id')
      .select('wall')
      .orderBy('wall')
      .limit(GAMES_AT_ONCE)
      .execute();
    if (rows.length === 0) return;
    for (const row of rows)
      for (const listener of this.listeners)
        await listener(transaction, { ...toHead(row), wall: row.wall });
    await transaction.delete('finished', { game_id: rows.map(({ id }) => id) });
  }
}
