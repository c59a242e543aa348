import type { LeaveInGame, OwnLeave } from '../../protocol/club/leave.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { holdOpenAccount } from '../accounts/directory.ts';
import type { Games } from '../games/games.ts';
import { storedGames } from '../games/stored.ts';
import type { Routes } from '../platform/http/routes.ts';
import type { Platform } from '../platform/platform.ts';
import type { Db } from '../platform/storage/schema.ts';
import type { Subject, TopicReaders } from '../platform/subject.ts';
import { publishTopic } from '../platform/topics.ts';
import { beginLeave, endLeave, leaveBetween, leavesAfter, ownLeave } from './ledger.ts';

/** Days on which an account's clocks stand in its games by days. */
export class Leaves implements Subject {
  readonly routes: Routes = {
    'GET account/leave': (_, { principal }) =>
      ownLeave(this.platform.storage.db, principal.key, this.platform.time.now()),
    'POST account/leave': ({ days }, { principal: { key } }) =>
      this.#change(key, (transaction, now) => beginLeave(transaction, key, days, now)),
    'DELETE account/leave': (_, { principal: { key } }) =>
      this.#change(key, (transaction, now) => endLeave(transaction, key, now)),
  };
  readonly topics: TopicReaders = { leave: (gameId) => this.#inGame(gameId) };

  constructor(
    private readonly platform: Platform,
    private readonly games: Games,
  ) {
    games.readLeaveWith((key, from, until) => leaveBetween(platform.storage.db, key, from, until));
  }

  async #change(
    key: string,
    change: (transaction: Db, now: number) => Promise<void>,
  ): Promise<OwnLeave> {
    const { storage, time } = this.platform;
    const now = await time.confirmedNow();
    const games = (await this.games.headsOf([key])).map(({ summary }) => summary);
    return storage.write(async (transaction) => {
      await holdOpenAccount(storage, transaction, key);
      await change(transaction, now);
      for (const { id, status, timing } of games)
        if (status === 'playing' && timing.kind === 'days')
          await publishTopic(storage, transaction, `leave/${id}`);
      return ownLeave(transaction, key, now);
    });
  }

  async #inGame(gameId: string): Promise<LeaveInGame> {
    const [head, record] = [
      await storedGames(this.platform.storage.db).head(gameId),
      await storedGames(this.platform.storage.db).record(gameId),
    ];
    if (!head || !record) throw new Refusal('no-such-game');
    const { creator, joiner } = head.keys;
    if (!joiner || record.status !== 'playing' || record.challenge.timing.kind !== 'days')
      return { creator: [], joiner: [] };
    const { db } = this.platform.storage;
    const { at } = record.positionSince;
    return {
      creator: await leavesAfter(db, creator, at),
      joiner: await leavesAfter(db, joiner, at),
    };
  }
}
