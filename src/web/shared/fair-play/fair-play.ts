import type { GameSoFar } from '../../../engine/types.ts';
import { useSession } from '../online/session.ts';

/**
 * The engine, the tables and the solver all ask here before they look at a position. Rejects if it is
 * that of one of the player's own rated games in play.
 */
export async function requireFairPlay(asked: GameSoFar): Promise<void> {
  // Only accounts play rated games. Offline, this part may be missing, and so are the games.
  const check =
    useSession.getState() && (await import('./own-rated-games.ts').catch(() => undefined));
  await check?.refuseIfInPlay(asked);
}
