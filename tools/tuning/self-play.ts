import type { Searcher } from '../../src/engine/searcher.ts';
import { parseMove } from '../../src/notation/parse-move.ts';
import { parsePosition } from '../../src/notation/position.ts';
import { outcomeOf } from '../../src/rules/outcome.ts';
import { WHITE } from '../../src/rules/piece.ts';
import { randomFractions } from '../../src/rules/random.ts';
import type { Variant } from '../../src/rules/variant.ts';
import { trainingOpening } from './openings.ts';

export interface TrainingGame {
  readonly fen: string;
  readonly moves: readonly string[];
  /** The search's value before each move, for White. */
  readonly values: readonly number[];
  /** White's points; missing if the game was broken off. */
  readonly points?: number;
}

export const MOST_PLIES = 240;
const DECIDED_VALUE = 1400;
const DECIDED_PLIES = 6;

export function isDecided(values: readonly number[]): boolean {
  const recent = values.slice(-DECIDED_PLIES);
  return (
    recent.length === DECIDED_PLIES &&
    recent.every((value) => value * Math.sign(recent[0]) > DECIDED_VALUE)
  );
}

/** The same weights, seed and node count always give the same game. */
export function playTrainingGame(
  searcher: Searcher,
  variant: Variant,
  seed: number,
  nodes: number,
): TrainingGame {
  const fen = trainingOpening(variant, randomFractions(seed));
  const position = parsePosition(variant, fen);
  const moves: string[] = [];
  const values: number[] = [];
  searcher.newGame();
  while (moves.length < MOST_PLIES && !isDecided(values)) {
    const outcome = outcomeOf(position);
    if (outcome)
      return {
        fen,
        moves,
        values,
        points: outcome.winner ? Number(outcome.winner === 'white') : 0.5,
      };
    const { bestMove = '', value } = searcher.search({ variant, fen, moves, nodes });
    moves.push(bestMove);
    values.push(position.turn === WHITE ? value : -value);
    position.make(parseMove(position, bestMove));
  }
  return { fen, moves, values };
}
