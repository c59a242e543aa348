import { type WallBoard, wallRequestSchema } from '../../protocol/club/messages.ts';
import { type Games, storedGames } from '../games/index.ts';
import { type Db, giveWay, handle, type Platform, type Subject } from '../platform/index.ts';
import { Director } from './director.ts';
import { tournamentRoutes, viewerOf } from './routes.ts';
import { loadTournament } from './store.ts';

export { entrantOf } from './entries.ts';
export { holding } from './holding.ts';
export { silencedIn } from './state.ts';
export { findTournament, loadTournament } from './store.ts';
export { migrations } from './tables.ts';

/** Asked for rather than watched, so that a wall of 100 boards adds no work to any move. */
async function wallOf(db: Db, id: string, round: number, seen: number[]): Promise<WallBoard[]> {
  const pairings = (await loadTournament(db, id)).rounds[round - 1]?.pairings ?? [];
  const games = storedGames(db);
  const lastSeqs = await games.lastSeqs(pairings.flatMap(({ gameId }) => gameId ?? []));
  const boards: WallBoard[] = [];
  for (const [board, { gameId }] of pairings.entries()) {
    if (!gameId || (lastSeqs.get(gameId) ?? 0) <= Math.max(0, seen[board] ?? 0)) continue;
    await giveWay();
    const { seq, clock, moves } = await games.knownRecord(gameId);
    boards.push({ gameId, seq, clock, moves: moves.map(({ uci }) => uci) });
  }
  return boards;
}

/** Swiss and round-robin events. Anyone who has a tournament's link may follow it. */
export function open(platform: Platform, games: Games): Subject {
  const { db } = platform.storage;
  const director = new Director(platform, games);
  return {
    routes: tournamentRoutes(platform, director),
    topics: {
      tournament: async (id, principal, shared) =>
        (await shared(() => loadTournament(db, id).then(viewerOf)))(principal),
    },
    requests: [
      handle(wallRequestSchema, async ({ tournamentId, round, seen }) => ({
        data: await wallOf(db, tournamentId, round, seen),
      })),
    ],
    tick: () => director.startDueRounds(),
  };
}
