// The lists that players see. Nobody can push another's games out of them.

import { type SelectQueryBuilder, sql } from 'kysely';
import { SEATS } from '../../../protocol/events.ts';
import type { GameStatus } from '../../../protocol/record.ts';
import { type Claim, type Db, fairShare, type Tables } from '../../platform/index.ts';
import { type GameHead, selectHeads, toHead } from './heads.ts';
import { LogReader } from './log-reader.ts';
import { BOT_ORIGIN } from './tables.ts';

const PLACES = { people: 50, bots: 30, live: 50, invitations: 30, finished: 200 };
/** Of the games in play, the newest so many compete for the lobby. */
const LIVE_CLAIMS = 500;

function claims(db: Db, status: GameStatus): SelectQueryBuilder<Tables, 'games', Claim> {
  return db
    .selectFrom('games')
    .select(['id', 'origin', 'creator_key as owner', 'created_wall'])
    .where('status', '=', status);
}

/** People's first. */
export async function lobbyChallenges(db: Db): Promise<GameHead[]> {
  const listed = claims(db, 'open').where('listed', '=', 1);
  const bots = listed.where('origin', 'like', `${BOT_ORIGIN}%`);
  const people = listed.where((is) =>
    is.or([is('origin', 'is', null), is('origin', 'not like', `${BOT_ORIGIN}%`)]),
  );
  return new LogReader(db).heads([
    ...(await fairShare(db, people, PLACES.people, 'oldest')),
    ...(await fairShare(db, bots, PLACES.bots, 'oldest')),
  ]);
}

export async function liveGames(db: Db): Promise<GameHead[]> {
  const listed = claims(db, 'playing').where('listed', '=', 1);
  const newest = listed.orderBy('created_wall', 'desc').limit(LIVE_CLAIMS);
  return new LogReader(db).heads(await fairShare(db, newest, PLACES.live, 'newest'));
}

/** Invitations, all that the player has begun or accepted and that goes on, and the newest of the rest. */
export async function gamesOf(db: Db, keys: readonly string[]): Promise<GameHead[]> {
  const invitations = claims(db, 'open').where('joiner_key', 'in', keys);
  const invited = await fairShare(db, invitations, PLACES.invitations, 'oldest');
  const parts = keys.flatMap((key) =>
    SEATS.flatMap((seat) => {
      const own = db.selectFrom('games').select('id').where(`${seat}_key`, '=', key);
      const over = own.where('status', '=', 'over').orderBy('created_wall', 'desc');
      // Invitations that came to nothing must not push out the games that were played.
      const wanted = seat === 'joiner' ? over.where('summary', 'like', '%"creatorSide":%') : over;
      return [
        own.where('status', 'in', seat === 'creator' ? ['open', 'playing'] : ['playing']),
        wanted.limit(PLACES.finished),
      ].map((part) => sql`select id from ${part} as part`);
    }),
  );
  const rows = await selectHeads(db)
    .where('id', 'in', sql<string>`(${sql.join(parts, sql` union all `)})`)
    .orderBy('created_wall', 'desc')
    .execute();
  const own = rows.filter(({ id }) => !invited.includes(id));
  const over = own.filter(({ status }) => status === 'over').slice(0, PLACES.finished);
  return [
    ...(await new LogReader(db).heads(invited)),
    ...[...own.filter(({ status }) => status !== 'over'), ...over].map(toHead),
  ];
}
