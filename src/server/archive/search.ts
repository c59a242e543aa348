import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import type { ArchivedGame, ArchivePage, Search } from '../../protocol/club/archive.ts';
import { nameKeyOf } from '../../protocol/club/names.ts';
import { DAY_MS, MINUTE_MS } from '../../protocol/terms.ts';
import { opposite, SIDES, type Side } from '../../rules/piece.ts';
import { accountNamed } from '../accounts/directory.ts';
import type { Db, Tables } from '../platform/storage/schema.ts';
import { ratingChangesIn } from '../ratings/ledger.ts';

type Is = ExpressionBuilder<Tables, 'archive'>;
type Condition = Expression<SqlBool>;
type Row = Tables['archive'];

function conditionsOf(is: Is, search: Search, accountKey: string | undefined): Condition[] {
  const { player, variant, result, from, to, zone = 0, after } = search;
  const startOf = (day: string): number => Date.parse(day) - zone * MINUTE_MS;
  const all: Condition[] = [];
  if (player) {
    const plays = (side: Side): Condition =>
      accountKey ? is(`${side}_key`, '=', accountKey) : is(`${side}_guest`, '=', nameKeyOf(player));
    const fares = (side: Side): Condition[] =>
      result === 'won' || result === 'lost'
        ? [is('result', '=', result === 'won' ? side : opposite(side))]
        : [];
    all.push(is.or(SIDES.map((side) => is.and([plays(side), ...fares(side)]))));
  }
  if (result && result !== 'won' && result !== 'lost') all.push(is('result', '=', result));
  if (variant) all.push(is('variant', '=', variant));
  if (from) all.push(is('wall', '>=', startOf(from)));
  if (to) all.push(is('wall', '<', startOf(to) + DAY_MS));
  if (after) {
    const [wall, id] = after.split('.');
    all.push(is(is.refTuple('wall', 'game_id'), '<', is.tuple(Number(wall), id)));
  }
  return all;
}

/** Newest first. An unlisted game is found only by its players, whose keys are `ownKeys`. */
export async function findGames(
  db: Db,
  search: Search,
  ownKeys: readonly string[],
  limit: number,
): Promise<Row[]> {
  const account = search.player ? await accountNamed(db, search.player) : undefined;
  return db
    .selectFrom('archive')
    .selectAll()
    .where((is) =>
      is.and([
        is.or([
          is('listed', '=', 1),
          is('white_key', 'in', ownKeys),
          is('black_key', 'in', ownKeys),
        ]),
        ...conditionsOf(is, search, account?.key),
      ]),
    )
    .orderBy('wall', 'desc')
    .orderBy('game_id', 'desc')
    .limit(limit)
    .execute();
}

/** `found` may hold one more than `length`, to show that there is another page. */
export async function pageOf(db: Db, found: readonly Row[], length: number): Promise<ArchivePage> {
  const rows = found.slice(0, length);
  if (rows.length === 0) return { games: [] };
  const ids = rows.map((row) => row.game_id);
  const heads = await db
    .selectFrom('games')
    .select(['id', 'summary'])
    .where('id', 'in', ids)
    .execute();
  const summaries = new Map(heads.map(({ id, summary }) => [id, JSON.parse(summary)]));
  const changes = await ratingChangesIn(db, ids);
  const games = rows.map(
    ({ game_id, wall }): ArchivedGame => ({
      ...summaries.get(game_id),
      ended: wall,
      ratingChanges: changes.get(game_id) ?? {},
    }),
  );
  const last = rows[rows.length - 1];
  return { games, next: found.length > length ? `${last.wall}.${last.game_id}` : undefined };
}
