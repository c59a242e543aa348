import type { RatingChanges } from '../../protocol/club/ratings.ts';
import { seatOfSide, sideOfSeat } from '../../protocol/record.ts';
import { opposite, SIDES, type Side } from '../../rules/piece.ts';
import type { VariantId } from '../../rules/variant.ts';
import { type FinishedGame, storedGames } from '../games/index.ts';
import type { Db, Holding, Transaction } from '../platform/index.ts';
import { afterGames, afterPause, type Glicko, UNRATED } from './glicko.ts';

async function standingOf(
  db: Db,
  key: string,
  variant: VariantId,
  wall: number,
): Promise<Glicko & { readonly games: number }> {
  const row = await db.one('ratings', { player_key: key, variant });
  return row ? { ...afterPause(row, wall - row.wall), games: row.games } : { ...UNRATED, games: 0 };
}

/** As it is shown beside a name. */
export async function ratingOf(db: Db, key: string, variant: VariantId): Promise<number> {
  return Math.round((await standingOf(db, key, variant, Date.now())).rating);
}

/** Each game is a rating period of its own. One in which a side never moved does not count. */
export async function rateGame(transaction: Transaction, game: FinishedGame): Promise<void> {
  const { summary, keys, wall } = game;
  const { id, variant, rated, plies, result } = summary;
  if (!rated || typeof variant !== 'string') return;
  if (plies < 2 || !result || result.reason === 'aborted') return;
  const keyOf = (side: Side): string => keys[seatOfSide(summary, side)] as string;
  const before = {
    white: await standingOf(transaction, keyOf('white'), variant, wall),
    black: await standingOf(transaction, keyOf('black'), variant, wall),
  };
  for (const side of SIDES) {
    const points = result.winner ? Number(result.winner === side) : 0.5;
    const after = afterGames(before[side], [{ opponent: before[opposite(side)], points }]);
    const whose = { player_key: keyOf(side), variant };
    const standing = { ...after, games: before[side].games + 1, wall };
    await transaction.upsert('ratings', ['player_key', 'variant'], { ...whose, ...standing });
    const change = { old_rating: before[side].rating, new_rating: after.rating, wall };
    await transaction.insert('rating_changes', {
      ...whose,
      ...change,
      game_id: id,
      number: standing.games,
    });
  }
}

/** By game, as the difference of the rounded ratings that are shown. */
export async function ratingChangesIn(
  db: Db,
  gameIds: readonly string[],
): Promise<Map<string, RatingChanges>> {
  const rows = await db.all('rating_changes', { game_id: gameIds });
  const changes = new Map<string, RatingChanges>();
  const rated = [...new Set(rows.map((row) => row.game_id))];
  for (const { summary, keys } of await storedGames(db).heads(rated)) {
    const own = rows.filter((row) => row.game_id === summary.id);
    const sides = own.map(({ player_key, old_rating, new_rating }) => [
      sideOfSeat(summary, player_key === keys.creator ? 'creator' : 'joiner'),
      Math.round(new_rating) - Math.round(old_rating),
    ]);
    changes.set(summary.id, Object.fromEntries(sides));
  }
  return changes;
}

/** After a deletion the numbers stay with the games, and like them bear no name. */
export const holding: Holding = {
  exported: async (db, key) => ({
    ratings: await db
      .selectFrom('rating_changes')
      .select(['variant', 'game_id as gameId', 'wall as date'])
      .select(['old_rating as before', 'new_rating as after'])
      .where('player_key', '=', key)
      .orderBy('variant')
      .orderBy('number')
      .execute(),
  }),
};
