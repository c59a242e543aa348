import { setImmediate as nextTurn } from 'node:timers/promises';
import { type WallBoard, wallRequestSchema } from '../../protocol/club/messages.ts';
import type { Games } from '../games/games.ts';
import type { Routes } from '../platform/http/routes.ts';
import type { Platform } from '../platform/platform.ts';
import { handle, type Subject, type TopicReaders } from '../platform/subject.ts';
import { Director } from './director.ts';
import { tournamentRoutes, viewOf } from './routes.ts';
import { loadTournament } from './store.ts';

/** Swiss and round-robin events. Anyone who has a tournament's link may follow it. */
export class Tournaments implements Subject {
  readonly routes: Routes;
  readonly topics: TopicReaders = {
    tournament: async (id, principal) =>
      viewOf(await loadTournament(this.platform.storage.db, id), principal),
  };
  readonly requests = [
    handle(wallRequestSchema, async ({ tournamentId, round, seen }) => ({
      data: await this.#wall(tournamentId, round, seen),
    })),
  ];
  readonly #director: Director;

  constructor(
    private readonly platform: Platform,
    private readonly games: Games,
  ) {
    this.#director = new Director(platform, games);
    this.routes = tournamentRoutes(platform, this.#director);
  }

  tick(): Promise<void> {
    return this.#director.startDueRounds();
  }

  /** Asked for rather than watched, so that a wall of 100 boards adds no work to any move. */
  async #wall(id: string, round: number, seen: readonly number[]): Promise<WallBoard[]> {
    const { db } = this.platform.storage;
    const pairings = (await loadTournament(db, id)).rounds[round - 1]?.pairings ?? [];
    const boards: WallBoard[] = [];
    for (const [board, { gameId }] of pairings.entries()) {
      if (!gameId) continue;
      const log = db.selectFrom('events').select('seq').where('game_id', '=', gameId);
      const newer = await log
        .where('seq', '>', seen[board] ?? 0)
        .limit(1)
        .executeTakeFirst();
      const record = newer && (await this.games.record(gameId));
      if (!record) continue;
      const { seq, clock, moves } = record;
      boards.push({ gameId, seq, clock, moves: moves.map(({ uci }) => uci) });
      // SQLite answers without a turn of the event loop, and moves must not wait for 100 logs.
      await nextTurn();
    }
    return boards;
  }
}
