import type { Result } from '../../protocol/events.ts';
import { sideOfSeat } from '../../protocol/record.ts';
import { opposite } from '../../rules/piece.ts';
import { Queue, type Storage } from '../platform/index.ts';
import { eraseNames } from './holding.ts';
import { LogReader } from './store/log-reader.ts';

/** By then, whatever the player had asked for just before leaving has been stored. */
const SETTLE_MS = 3000;

/** Ends the games of closed and deleted accounts: at once, and again for what was under way. */
export class Departures {
  readonly #queue = new Queue();

  constructor(
    private readonly storage: Storage,
    private readonly end: (gameId: string, result: Result) => Promise<void>,
    private readonly report: (error: unknown) => void,
  ) {
    storage.onNotice('departed', ({ id }) =>
      this.#queue.run(() => this.#leaveGames(id)).catch(report),
    );
  }

  /** Also finds what a crash has left undone, and what the command line has ordered. */
  tick(): void {
    if (this.#queue.size === 0) this.#queue.run(() => this.#settleOne()).catch(this.report);
  }

  async close(): Promise<void> {
    await this.#queue.settled;
  }

  async #settleOne(): Promise<void> {
    const { storage } = this;
    const all = storage.db.selectFrom('departures').select('player_key');
    const due = await all
      .where('wall', '<', Date.now() - SETTLE_MS)
      .limit(1)
      .executeTakeFirst();
    if (!due) return;
    await this.#leaveGames(due.player_key);
    await eraseNames(storage, due.player_key);
    await storage.write((transaction) => transaction.delete('departures', due));
  }

  /** Resigns what is in play, and calls off what has not begun. */
  async #leaveGames(key: string): Promise<void> {
    for await (const page of new LogReader(this.storage.db).pagesOf(key, 'unfinished'))
      for (const { summary, keys } of page) {
        const side = sideOfSeat(summary, keys.creator === key ? 'creator' : 'joiner');
        const resigned = side && { winner: opposite(side), reason: 'resignation' as const };
        await this.end(summary.id, resigned ?? { reason: 'aborted' });
      }
  }
}
