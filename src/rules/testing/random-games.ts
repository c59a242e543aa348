import { parsePosition } from '../../notation/position.ts';
import { kindOf, type MoveCode, PLAIN, toOf } from '../move.ts';
import { legalMoves } from '../movegen.ts';
import { EMPTY } from '../piece.ts';
import type { Position } from '../position.ts';
import { randomFractions } from '../random.ts';
import type { Variant } from '../variant.ts';

export interface RandomGameStep {
  readonly position: Position;
  readonly legal: MoveCode[];
  /** The move that will be made next. */
  readonly move: MoveCode;
}

/**
 * The positions of a game that leans towards captures and special moves, which plain random play
 * would seldom reach. The one `Position` is changed between steps.
 */
function* playOut(
  position: Position,
  plies: number,
  choose: (legal: MoveCode[], lively: MoveCode[]) => MoveCode,
): Generator<RandomGameStep> {
  while (position.ply < plies) {
    const legal = legalMoves(position);
    if (legal.length === 0) return;
    const lively = legal.filter(
      (move) => kindOf(move) !== PLAIN || position.board[toOf(move)] !== EMPTY,
    );
    const move = choose(legal, lively);
    yield { position, legal, move };
    position.make(move);
  }
}

export function randomGame(
  variant: Variant,
  seed: number,
  plies: number,
  fen?: string,
): Generator<RandomGameStep> {
  const random = randomFractions(seed);
  return playOut(parsePosition(variant, fen), plies, (legal, lively) => {
    const pool = lively.length > 0 && random() < 0.3 ? lively : legal;
    return pool[Math.floor(random() * pool.length)];
  });
}

/** One whole number picks each move, which lets a property test shrink the game. */
export function chosenGame(
  variant: Variant,
  choices: readonly number[],
  fen?: string,
): Generator<RandomGameStep> {
  const position = parsePosition(variant, fen);
  return playOut(position, choices.length, (legal, lively) => {
    const choice = choices[position.ply];
    const pool = lively.length > 0 && choice % 3 === 1 ? lively : legal;
    return pool[Math.floor(choice / 3) % pool.length];
  });
}
