import type { Outcome } from '../rules/outcome.ts';
import type { Game } from './game.ts';

/**
 * Ends a replayed game as its record says, unless the board has ended it. A dead position yields
 * to the record: the game may have been played before that material was known to be dead.
 */
export function endAsRecorded(game: Game, recorded: Outcome): void {
  const shown = game.outcome();
  if (!shown || (shown.reason === 'dead-position' && recorded.reason !== shown.reason))
    game.current.ending = recorded;
}
