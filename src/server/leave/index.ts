import type { Leave, LeaveInGame, OwnLeave } from '../../protocol/club/leave.ts';
import { holdOpenAccount } from '../accounts/index.ts';
import { type Games, gamesOf, storedGames } from '../games/index.ts';
import type { Db, Platform, Subject } from '../platform/index.ts';
import { beginLeave, endLeave, leaveBetween, leavesAfter, ownLeave } from './ledger.ts';

export { holding, leaveBetween } from './ledger.ts';
export { migrations } from './tables.ts';

async function leaveInGame(db: Db, gameId: string): Promise<LeaveInGame> {
  const { creator, joiner } = (await storedGames(db).knownHead(gameId)).keys;
  const { status, challenge, positionSince } = await storedGames(db).knownRecord(gameId);
  if (!joiner || status !== 'playing' || challenge.timing.kind !== 'days')
    return { creator: [], joiner: [] };
  const of = (key: string): Promise<Leave[]> => leavesAfter(db, key, positionSince.at);
  return { creator: await of(creator), joiner: await of(joiner) };
}

/** Days on which an account's clocks stand in its games by days. */
export function open({ storage, time }: Platform, games: Games): Subject {
  const { db } = storage;
  games.readLeaveWith((key, from, until) => leaveBetween(db, key, from, until));

  /** Without `days`, it ends. */
  async function change(key: string, days?: number): Promise<OwnLeave> {
    const now = await time.confirmedNow();
    const own = (await gamesOf(db, [key])).map(({ summary }) => summary);
    return storage.write(async (transaction) => {
      await holdOpenAccount(transaction, key);
      await (days ? beginLeave(transaction, key, days, now) : endLeave(transaction, key, now));
      for (const { id, status, timing } of own)
        if (status === 'playing' && timing.kind === 'days')
          await transaction.publish(`leave/${id}`);
      return ownLeave(transaction, key, now);
    });
  }

  return {
    routes: {
      'GET account/leave': (_, { principal }) => ownLeave(db, principal.key, time.now()),
      'POST account/leave': ({ days }, { principal }) => change(principal.key, days),
      'DELETE account/leave': (_, { principal }) => change(principal.key),
    },
    topics: { leave: (gameId) => leaveInGame(db, gameId) },
  };
}
