import { sql } from 'kysely';
import { nameKeyOf } from '../../protocol/club/names.ts';
import { CLUB_TERMS } from '../../protocol/club/terms.ts';
import { seatOfSide } from '../../protocol/record.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { GAME_ID_PATTERN } from '../../protocol/terms.ts';
import { SIDES, type Side } from '../../rules/piece.ts';
import { accountWithKey } from '../accounts/directory.ts';
import type { FinishedGame } from '../games/finished.ts';
import type { Games } from '../games/games.ts';
import { storedGames } from '../games/stored.ts';
import type { Holding } from '../platform/holding.ts';
import type { Routes } from '../platform/http/routes.ts';
import type { Platform } from '../platform/platform.ts';
import { keysOf } from '../platform/principal.ts';
import type { Db } from '../platform/storage/schema.ts';
import type { Subject } from '../platform/subject.ts';
import { pgnFile, pgnOf, pgnsOf } from './pgn.ts';
import { findGames, pageOf } from './search.ts';

async function file(transaction: Db, { summary, keys, wall }: FinishedGame): Promise<void> {
  const { id, variant, result, listed, names, badges } = summary;
  if (!result || result.reason === 'aborted' || names.joiner === undefined) return;
  const keyOf = (side: Side): string => keys[seatOfSide(summary, side)] as string;
  const guestOf = async (side: Side): Promise<string | null> => {
    const seat = seatOfSide(summary, side);
    if (badges?.[seat]?.account) return null;
    const isDeleted = (await accountWithKey(transaction, keyOf(side)))?.status === 'deleted';
    return isDeleted ? null : nameKeyOf(names[seat] as string);
  };
  await transaction
    .insertInto('archive')
    .values({
      game_id: id,
      white_key: keyOf('white'),
      black_key: keyOf('black'),
      white_guest: await guestOf('white'),
      black_guest: await guestOf('black'),
      variant: typeof variant === 'string' ? variant : null,
      result: result.winner ?? 'draw',
      listed: listed ? 1 : 0,
      wall,
    })
    .execute();
}

export const archiveHolding: Holding = {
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
  async deleted(_storage, transaction, key) {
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
export class Archive implements Subject {
  readonly routes: Routes;

  constructor({ storage: { db }, publicUrl: site }: Platform, games: Games) {
    games.onFinished(file);
    this.routes = {
      async 'GET games'(search, { principal }) {
        const { archivePage } = CLUB_TERMS;
        return pageOf(
          db,
          await findGames(db, search, keysOf(principal), archivePage + 1),
          archivePage,
        );
      },

      async 'GET games.pgn'(search, { principal }) {
        const found = await findGames(db, search, keysOf(principal), CLUB_TERMS.gamesInOnePgn);
        const orders = found.map((row) => ({ gameId: row.game_id }));
        return pgnFile('games', pgnsOf(db, orders, { site, zone: search.zone }));
      },

      // As for watching, to know a game's id is to have its link.
      async 'GET games/:id.pgn'({ id, zone }, { reply }) {
        if (!GAME_ID_PATTERN.test(id)) throw new Refusal('no-such-game');
        // Any page may show it, as an embedded viewer does: the request carries no credentials.
        reply.header('access-control-allow-origin', '*');
        return pgnFile(id, await pgnOf(db, { gameId: id }, { site, zone }));
      },
    };
  }
}
