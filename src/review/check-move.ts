import type { Line } from '../engine/types.ts';
import { Game } from '../game/game.ts';
import type { Move } from '../game/move.ts';
import type { Snapshot } from '../game/snapshot.ts';
import { type Explanation, explainMove } from './cause.ts';
import { type EvaluateOptions, evaluateGame, type Search } from './evaluate-game.ts';
import { type MoveReview, reviewGame } from './review.ts';

export interface CheckedMove extends MoveReview {
  readonly explanation: Explanation;
}

interface CheckOptions extends EvaluateOptions {
  /** What an earlier review found in this position. The move is measured against it. */
  readonly best?: Line;
}

/** Reviews a single move. Undefined if the search is aborted. */
export async function checkMove(
  before: Snapshot,
  move: Move,
  search: Search,
  options: CheckOptions,
): Promise<CheckedMove | undefined> {
  const game = new Game(before.variant, { fen: before.fen() });
  game.play(move);
  const evaluations = [...(await evaluateGame(game, search, options))];
  const [found] = evaluations;
  if (found && options.best) {
    const played = found.played ?? { move: move.uci, score: found.score };
    evaluations[0] = { ...options.best, played };
  }
  const [review] = reviewGame(game, evaluations).moves;
  if (!review) return undefined;
  return { ...review, explanation: explainMove(before, move, review) };
}
