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
 * The positions of a seeded random game. It leans towards captures and special moves, which plain
 * random play would seldom reach. The one `Position` is changed between steps.
 */
export function* randomGame(
  variant: Variant,
  seed: number,
  plies: number,
  fen?: string,
): Generator<RandomGameStep> {
  const random = randomFractions(seed);
  const position = parsePosition(variant, fen);
  for (let ply = 0; ply < plies; ply++) {
    const legal = legalMoves(position);
    if (legal.length === 0) return;
    const lively = legal.filter(
      (move) => kindOf(move) !== PLAIN || position.board[toOf(move)] !== EMPTY,
    );
    const pool = lively.length > 0 && random() < 0.3 ? lively : legal;
    const move = pool[Math.floor(random() * pool.length)];
    yield { position, legal, move };
    position.make(move);
  }
}
