import { sql } from 'kysely';
import { type GameEvent, SEATS } from '../../../protocol/events.ts';
import { foldEvents, type GameRecord } from '../../../protocol/record.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { chunksOf, type Db, giveWay } from '../../platform/index.ts';
import { type GameHead, LAST_SEQ, NEW_NAMES, selectHeads, toHead } from './heads.ts';
import { renamedEvent } from './names.ts';

const MOST_EVENTS = 1e9;
const DEADLINES_AT_ONCE = 2000;
const PAGE = 25;

function known<Game>(game: Game | undefined): Game {
  if (!game) throw new Refusal('no-such-game');
  return game;
}

export class LogReader {
  constructor(private readonly db: Db) {}

  async eventsAfter(gameId: string, seq: number, most = MOST_EVENTS): Promise<GameEvent[]> {
    const rows = await this.db
      .selectFrom('events')
      .select('body')
      .where('game_id', '=', gameId)
      .where('seq', '>', seq)
      .orderBy('seq')
      .limit(most)
      .execute();
    const events = rows.map(({ body }) => JSON.parse(body) as GameEvent);
    // Only the first two events hold names.
    if (seq >= 2 || events.length === 0) return events;
    const game = this.db.selectFrom('games').select(NEW_NAMES).where('id', '=', gameId);
    const names = await game.executeTakeFirstOrThrow();
    return events.map((event) => renamedEvent(event, names));
  }

  async record(gameId: string): Promise<GameRecord | undefined> {
    const events = await this.eventsAfter(gameId, 0);
    return events.length > 0 ? foldEvents(events) : undefined;
  }

  async knownRecord(gameId: string): Promise<GameRecord> {
    return known(await this.record(gameId));
  }

  async knownHead(gameId: string): Promise<GameHead> {
    return known(await this.head(gameId));
  }

  /** In the order given, without those that do not exist. */
  async heads(gameIds: readonly string[]): Promise<GameHead[]> {
    const heads = new Map<string, GameHead>();
    for (const ids of chunksOf(gameIds))
      for (const row of await selectHeads(this.db).where('id', 'in', ids).execute())
        heads.set(row.id, toHead(row));
    return gameIds.flatMap((id) => heads.get(id) ?? []);
  }

  async head(gameId: string): Promise<GameHead | undefined> {
    const row = await selectHeads(this.db).where('id', '=', gameId).executeTakeFirst();
    return row && toHead(row);
  }

  /** The number of each game's last event. */
  async lastSeqs(gameIds: readonly string[]): Promise<Map<string, number>> {
    const seqs = new Map<string, number>();
    for (const ids of chunksOf(gameIds)) {
      const query = this.db
        .selectFrom('games')
        .select(['id', LAST_SEQ.as('seq')])
        .where('id', 'in', ids);
      for (const { id, seq } of await query.execute()) seqs.set(id, seq);
    }
    return seqs;
  }

  /** The listed challenges, oldest first, however many the lobby shows. */
  async challenges(): Promise<GameHead[]> {
    const listed = selectHeads(this.db).where('listed', '=', 1).where('status', '=', 'open');
    return (await listed.orderBy('created_wall').execute()).map(toHead);
  }

  /** Every game of a player, or those that go on, a few at a time. Not for use in a transaction. */
  async *pagesOf(key: string, which: 'all' | 'unfinished' = 'all'): AsyncGenerator<GameHead[]> {
    // A game that changes meanwhile moves to a later status, and so is not missed.
    const statuses = (['open', 'playing', 'over'] as const).slice(0, which === 'all' ? 3 : 2);
    for (const status of statuses)
      for (const seat of SEATS)
        for (let after = { created_wall: -1, id: '' }; ; ) {
          await giveWay();
          const rows = await selectHeads(this.db)
            .where(`${seat}_key`, '=', key)
            .where('status', '=', status)
            .where(sql<boolean>`(created_wall, id) > (${after.created_wall}, ${after.id})`)
            .orderBy('created_wall')
            .orderBy('id')
            .limit(PAGE)
            .execute();
          if (rows.length > 0) yield rows.map(toHead);
          if (rows.length < PAGE) break;
          after = rows[PAGE - 1];
        }
  }

  /** Whether the player's account has just been closed or deleted. */
  async hasDeparted(key: string): Promise<boolean> {
    return (await this.db.one('departures', { player_key: key })) !== undefined;
  }

  /** The games that end by `time` unless something happens, earliest first. */
  deadlinesUntil(time: number): Promise<{ id: string; deadline: number }[]> {
    return this.db
      .selectFrom('games')
      .select(['id', 'deadline'])
      .where('deadline', '<=', time)
      .orderBy('deadline')
      .limit(DEADLINES_AT_ONCE)
      .$narrowType<{ deadline: number }>()
      .execute();
  }
}
