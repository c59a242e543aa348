import { sql } from 'kysely';
import { nameKeyOf } from '../../protocol/club/names.ts';
import { CLUB_TERMS } from '../../protocol/club/terms.ts';
import { seatOfSide } from '../../protocol/record.ts';
import { SIDES, type Side } from '../../rules/piece.ts';
import { accountWithKey } from '../accounts/index.ts';
import { type FinishedGame, type Games, storedGames } from '../games/index.ts';
import {
  type Holding,
  keysOf,
  type Platform,
  type Subject,
  type Transaction,
} from '../platform/index.ts';
import { pgnFile, pgnOf, pgnsOf } from './pgn.ts';
import { findGames, pageOf } from './search.ts';

export { type PgnOrder, pgnFile, pgnsOf } from './pgn.ts';
export { migrations } from './tables.ts';

async function file(
  transaction: Transaction,
  { summary, keys, wall }: FinishedGame,
): Promise<void> {
  const { id, variant, result, listed, names, badges } = summary;
  if (!result || result.reason === 'aborted' || names.joiner === undefined) return;
  const keyOf = (side: Side): string => keys[seatOfSide(summary, side)] as string;
  const guestOf = async (side: Side): Promise<string | null> => {
    const seat = seatOfSide(summary, side);
    if (badges?.[seat]?.account) return null;
    const isDeleted = (await accountWithKey(transaction, keyOf(side)))?.status === 'deleted';
    return isDeleted ? null : nameKeyOf(names[seat] as string);
  };
  await transaction.insert('archive', {
    game_id: id,
    white_key: keyOf('white'),
    black_key: keyOf('black'),
    white_guest: await guestOf('white'),
    black_guest: await guestOf('black'),
    variant: typeof variant === 'string' ? variant : null,
    result: result.winner ?? 'draw',
    listed: listed ? 1 : 0,
    wall,
  });
}

export const holding: Holding = {
  async exported(db, key) {
    const dates = new Map<string, number>();
    for await (const page of storedGames(db).pagesOf(key))
      for (const { summary } of page)
        if (summary.names.joiner !== undefined) dates.set(summary.id, summary.date);
    const played = [...dates].sort(([, a], [, b]) => a - b).map(([gameId]) => ({ gameId }));
    const games: { id: string; pgn: string }[] = [];
    for await (const pgn of pgnsOf(db, played))
      games.push({ id: played[games.length].gameId, pgn });
    return { games };
  },
  async deleted(transaction, key) {
    // The expression keeps the database to the index of the player.
    for (const side of SIDES) {
      const nameless = transaction.updateTable('archive').set(`${side}_guest`, null);
      await nameless
        .where(`${side}_key`, '=', key)
        .where(sql`${sql.ref(`${side}_guest`)} || ''`, 'is not', null)
        .execute();
    }
  },
};

/** Finished games, to search and to take away as PGN. */
export function open({ storage: { db }, publicUrl: site }: Platform, games: Games): Subject {
  games.onFinished(file);
  return {
    routes: {
      'GET games': (search, { principal }) => pageOf(db, search, keysOf(principal)),

      async 'GET games.pgn'(search, { principal }) {
        const found = await findGames(db, search, keysOf(principal), CLUB_TERMS.gamesInOnePgn);
        const orders = found.map((row) => ({ gameId: row.game_id }));
        return pgnFile('games', pgnsOf(db, orders, { site, zone: search.zone }));
      },

      // As for watching, to know a game's id is to have its link.
      async 'GET games/:id.pgn'({ id, zone }, { reply }) {
        // Any page may show it, as an embedded viewer does: the request carries no credentials.
        reply.header('access-control-allow-origin', '*');
        return pgnFile(id, await pgnOf(db, { gameId: id }, { site, zone }));
      },
    },
  };
}
