import type { GameEvent } from '../../../protocol/events.ts';
import type { GameStatus } from '../../../protocol/record.ts';
import { chunksOf } from '../../platform/storage/chunks.ts';
import type { Db } from '../../platform/storage/schema.ts';
import { type GameHead, LAST_SEQ, selectHeads, toHead } from './heads.ts';

const MOST_EVENTS = 1e9;
const LOBBY_LENGTH = 50;
const OWN_LIST_LENGTH = 200;
const DEADLINES_AT_ONCE = 2000;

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
    return rows.map(({ body }) => JSON.parse(body) as GameEvent);
  }

  async head(gameId: string): Promise<GameHead | undefined> {
    const query = selectHeads(this.db).where('id', '=', gameId);
    const row = await query.executeTakeFirst();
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

  /** The newest listed games. */
  async lobby(status: GameStatus): Promise<GameHead[]> {
    const rows = await selectHeads(this.db)
      .where('listed', '=', 1)
      .where('status', '=', status)
      .orderBy('created_wall', 'desc')
      .limit(LOBBY_LENGTH)
      .execute();
    return rows.map(toHead);
  }

  /** The games of these keys: those that go on, then the newest of the rest. */
  async gamesOf(keys: readonly string[]): Promise<GameHead[]> {
    const rows = await selectHeads(this.db)
      .where((is) => is.or([is('creator_key', 'in', keys), is('joiner_key', 'in', keys)]))
      .orderBy((is) => is('status', '=', 'over'))
      .orderBy('created_wall', 'desc')
      .limit(OWN_LIST_LENGTH)
      .execute();
    return rows.map(toHead);
  }

  /** The listed challenges, oldest first, however many the lobby shows. */
  async challenges(): Promise<GameHead[]> {
    const listed = selectHeads(this.db).where('listed', '=', 1).where('status', '=', 'open');
    return (await listed.orderBy('created_wall').execute()).map(toHead);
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
