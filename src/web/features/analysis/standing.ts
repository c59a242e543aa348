import type { Game } from '../../../game/game.ts';
import { gameResult } from '../../../game/pgn/ending.ts';
import type { GameResult } from '../../../notation/result.ts';
import type { Outcome } from '../../../rules/outcome.ts';
import { describeOutcome } from '../../shared/game/outcome.ts';

/** How the board ends the game at the current position. After a resignation there is more to study. */
export function boardOutcome(game: Game): Outcome | undefined {
  return game.current.ending ? undefined : game.outcome();
}

/** White's share of the point. */
export function pointsOf({ winner }: Outcome): number {
  return winner ? Number(winner === 'white') : 0.5;
}

export function describeResult(game: Game): string | undefined {
  const ending = game.mainline().at(-1)?.ending;
  if (ending) {
    const { score, reason } = describeOutcome(ending);
    return `${score} · ${reason}`;
  }
  return displayResult(gameResult(game));
}

export function displayResult(result: GameResult): string | undefined {
  return result === '*' ? undefined : result.replaceAll('1/2', '½').replace('-', '–');
}
