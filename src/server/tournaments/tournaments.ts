import { type WallBoard, wallRequestSchema } from '../../protocol/club/messages.ts';
import type { Games } from '../games/games.ts';
import { storedGames } from '../games/stored.ts';
import type { Routes } from '../platform/http/routes.ts';
import type { Platform } from '../platform/platform.ts';
import { handle, type Subject, type TopicReaders } from '../platform/subject.ts';
import { giveWay } from '../platform/turns.ts';
import { Director } from './director.ts';
import { tournamentRoutes, viewerOf } from './routes.ts';
import { loadTournament } from './store.ts';

/** Swiss and round-robin events. Anyone who has a tournament's link may follow it. */
export class Tournaments implements Subject {
  readonly routes: Routes;
  readonly topics: TopicReaders = {
    tournament: async (id, principal, shared) => {
      const view = await shared(() => loadTournament(this.platform.storage.db, id).then(viewerOf));
      return view(principal);
    },
  };
  readonly requests = [
    handle(wallRequestSchema, async ({ tournamentId, round, seen }) => ({
      data: await this.#wall(tournamentId, round, seen),
    })),
  ];
  readonly #director: Director;

  constructor(
    private readonly platform: Platform,
    games: Games,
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
    const games = storedGames(db);
    const lastSeqs = await games.lastSeqs(pairings.flatMap(({ gameId }) => gameId ?? []));
    const boards: WallBoard[] = [];
    for (const [board, { gameId }] of pairings.entries()) {
      if (!gameId || (lastSeqs.get(gameId) ?? 0) <= (seen[board] ?? 0)) continue;
      await giveWay();
      const record = await games.record(gameId);
      if (!record) continue;
      const { seq, clock, moves } = record;
      boards.push({ gameId, seq, clock, moves: moves.map(({ uci }) => uci) });
    }
    return boards;
  }
}
