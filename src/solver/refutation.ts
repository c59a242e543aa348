import { isAttacked } from '../rules/attacks.ts';
import { fromOf, type MoveCode, toOf } from '../rules/move.ts';
import { legalMoves } from '../rules/movegen.ts';
import { KING, roleOf } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';
import { isMatingMove } from './mate-in-one.ts';
import { materialGain } from './move-order.ts';
import type { Prover } from './prover.ts';
import type { Task } from './task.ts';

/** A reply that only puts mate off by a move convinces nobody, so one that lasts this long comes first. */
export const SAFE_FOR = 2;

/** Mate, then whatever wins material, and last whatever gives a piece away. */
function appeal(position: Position, move: MoveCode): number {
  if (isMatingMove(position, move)) return 2 * KING;
  const gain = materialGain(position, move);
  const role = roleOf(position.board[fromOf(move)]);
  position.make(move);
  const isExposed = isAttacked(position, toOf(move), position.turn);
  position.unmake();
  return isExposed ? gain - role : gain;
}

/** A move of the defender, whose turn it is, after which `movesLeft` moves cannot force mate. */
export function* findRefutation(prover: Prover, movesLeft: number): Task<MoveCode | undefined> {
  const { position } = prover;
  const replies = legalMoves(position)
    .map((move) => ({ move, appeal: appeal(position, move) }))
    .sort((a, b) => b.appeal - a.appeal);
  for (let moves = Math.max(movesLeft, SAFE_FOR); moves >= movesLeft; moves--) {
    for (const { move } of replies) {
      position.make(move);
      const isMated = moves > 0 && (yield* prover.forcesMate(moves));
      position.unmake();
      if (!isMated) return move;
    }
  }
  return undefined;
}
