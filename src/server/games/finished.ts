import type { Db } from '../platform/storage/schema.ts';
import type { Storage } from '../platform/storage/storage.ts';
import { type GameHead, LAST_SEQ, NEW_NAMES, toHead } from './store/heads.ts';

const GAMES_AT_ONCE = 50;

export interface FinishedGame extends GameHead {
  /** The Unix time of its end, in milliseconds. */
  readonly wall: number;
}

export type FinishedListener = (transaction: Db, game: FinishedGame) => Promise<void>;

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
      // SQLite answers without a turn of the event loop, and moves must not wait for a backlog.
      await new Promise(setImmediate);
    }
  }

  async #tell(transaction: Db): Promise<void> {
    await this.storage.lock(transaction, 'finished');
    const rows = await transaction
      .selectFrom('finished')
      .innerJoin('games', 'games.id', 'finished.game_id')
      .selectAll('games')
      .select([LAST_SEQ.as('last_seq'), ...NEW_NAMES])
      .select('wall')
      .orderBy('wall')
      .limit(GAMES_AT_ONCE)
      .execute();
    if (rows.length === 0) return;
    for (const row of rows)
      for (const listener of this.listeners)
        await listener(transaction, { ...toHead(row), wall: row.wall });
    const ids = rows.map(({ id }) => id);
    await transaction.deleteFrom('finished').where('game_id', 'in', ids).execute();
  }
}
