import type { GameSoFar } from '../../../engine/types.ts';
import { useSession } from '../online/session.ts';

/**
 * The engine, the tables and the solver all ask here before they look at a position. Rejects if it is
 * that of one of the player's own rated games in play.
 */
export async function requireFairPlay(asked: GameSoFar): Promise<void> {
  // Only accounts play rated games.
  if (!useSession.getState()) return;
  const refuseIfInPlay = await import('./own-rated-games.ts').then(
    ({ refuseIfInPlay }) => refuseIfInPlay,
    // Offline, this part may be missing, and so are the games.
    () => undefined,
  );
  await refuseIfInPlay?.(asked);
}
