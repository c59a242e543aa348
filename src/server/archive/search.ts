import { type SelectQueryBuilder, sql } from 'kysely';
import type { ArchivedGame, ArchivePage, Search } from '../../protocol/club/archive.ts';
import { nameKeyOf } from '../../protocol/club/names.ts';
import { CLUB_TERMS } from '../../protocol/club/terms.ts';
import { DAY_MS, MINUTE_MS } from '../../protocol/terms.ts';
import { opposite, SIDES } from '../../rules/piece.ts';
import { VARIANT_IDS } from '../../variants/built-in.ts';
import { accountNamed } from '../accounts/index.ts';
import { storedGames } from '../games/index.ts';
import { type Db, giveWay, type Tables } from '../platform/index.ts';
import { ratingChangesIn } from '../ratings/index.ts';

type Found = Pick<Tables['archive'], 'game_id' | 'wall'>;
type Query = SelectQueryBuilder<Tables, 'archive', Found>;

const RESULTS = [...SIDES, 'draw'] as const;

function inPeriod(db: Db, { from, to, zone = 0, after }: Search): Query {
  const startOf = (day: string): number => Date.parse(day) - zone * MINUTE_MS;
  let query: Query = db.selectFrom('archive').select(['game_id', 'wall']);
  if (from) query = query.where('wall', '>=', startOf(from));
  if (to) query = query.where('wall', '<', startOf(to) + DAY_MS);
  if (!after) return query;
  const [wall, id] = after.split('.');
  return query.where(sql<boolean>`(wall, game_id) < (${Number(wall)}, ${id})`);
}

/** Written as expressions, so that the database keeps to the index that the query already has. */
function filtered(query: Query, values: Readonly<Record<string, string | undefined>>): Query {
  return Object.entries(values).reduce(
    (all, [column, value]) =>
      value !== undefined ? all.where(sql`${sql.ref(column)} || ''`, '=', value) : all,
    query,
  );
}

/** Queries that together hold every match. Each reads one stretch of an index, in its order. */
async function branchesOf(db: Db, search: Search, ownKeys: readonly string[]): Promise<Query[]> {
  const { player, variant, result } = search;
  const all = inPeriod(db, search);
  const listed = all.where('listed', '=', sql.lit(1));
  const own = ownKeys.flatMap((key) =>
    SIDES.map((side) => all.where('listed', '=', sql.lit(0)).where(`${side}_key`, '=', key)),
  );
  const isPersonal = result === 'won' || result === 'lost';
  if (!player) {
    const asked = isPersonal ? undefined : result;
    const everyones = (variant ? [variant] : VARIANT_IDS).flatMap((id) =>
      (asked ? [asked] : RESULTS).map((each) =>
        listed.where('variant', '=', id).where('result', '=', each),
      ),
    );
    return [...everyones, ...own.map((query) => filtered(query, { variant, result: asked }))];
  }
  const account = await accountNamed(db, player);
  const who = account?.key ?? nameKeyOf(player);
  return SIDES.flatMap((side) => {
    const column = `${side}_${account ? 'key' : 'guest'}` as const;
    const winner = result === 'won' ? side : opposite(side);
    return [
      listed.where(column, '=', who),
      ...own.map((query) => filtered(query, { [column]: who })),
    ].map((query) => filtered(query, { variant, result: isPersonal ? winner : result }));
  });
}

/** Newest first. An unlisted game is found only by its players, whose keys are `ownKeys`. */
export async function findGames(
  db: Db,
  search: Search,
  ownKeys: readonly string[],
  limit: number,
): Promise<Found[]> {
  await giveWay();
  const newest = (query: Query): Query =>
    query.orderBy('wall', 'desc').orderBy('game_id', 'desc').limit(limit);
  const branches = (await branchesOf(db, search, ownKeys)).map(
    (branch) => sql`select * from ${newest(branch)} as branch`,
  );
  const { rows } = await sql<Found>`${sql.join(branches, sql` union `)}
    order by wall desc, game_id desc limit ${limit}`.execute(db);
  return rows;
}

export async function pageOf(
  db: Db,
  search: Search,
  ownKeys: readonly string[],
): Promise<ArchivePage> {
  const length = CLUB_TERMS.archivePage;
  // One more shows that there is another page.
  const found = await findGames(db, search, ownKeys, length + 1);
  const rows = found.slice(0, length);
  if (rows.length === 0) return { games: [] };
  const ids = rows.map((row) => row.game_id);
  await giveWay();
  const heads = await storedGames(db).heads(ids);
  const changes = await ratingChangesIn(db, ids);
  const games = heads.map(
    ({ summary }, index): ArchivedGame => ({
      ...summary,
      ended: rows[index].wall,
      ratingChanges: changes.get(summary.id) ?? {},
    }),
  );
  const last = rows[rows.length - 1];
  return { games, next: found.length > length ? `${last.wall}.${last.game_id}` : undefined };
}
