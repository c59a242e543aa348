import { type Cell, fileOf, levelOf, rankOf } from '../rules/cell.ts';
import { givesCheck } from '../rules/gives-check.ts';
import { fromOf, MAX_MOVES, type MoveCode, promotionOf, toOf } from '../rules/move.ts';
import { EMPTY, KING, roleOf } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';
import { ATTACKER, type Party } from './proof-table.ts';

// The order of moves changes how soon a proof is found, and never what is proved.

function distanceFromEdge(coordinate: number, size: number): number {
  return Math.min(coordinate, size - 1 - coordinate);
}

function centrality(cell: Cell, size: number): number {
  return (
    distanceFromEdge(fileOf(cell), size) +
    distanceFromEdge(rankOf(cell), size) +
    distanceFromEdge(levelOf(cell), size)
  );
}

/** Role codes rise roughly with the worth of the piece. */
export function materialGain({ board }: Position, move: MoveCode): number {
  const victim = board[toOf(move)];
  return (victim === EMPTY ? 0 : roleOf(victim)) + promotionOf(move);
}

function promiseAsAttack(position: Position, move: MoveCode): number {
  return (givesCheck(position, move) ? 16 : 0) + materialGain(position, move);
}

function promiseAsDefence(position: Position, move: MoveCode): number {
  const promise = 8 * materialGain(position, move) + (givesCheck(position, move) ? 14 : 0);
  if (roleOf(position.board[fromOf(move)]) !== KING) return promise;
  return promise + 9 + centrality(toOf(move), position.variant.size);
}

/** Swaps `move` to `start` if it is in the range, and returns where the other moves begin. */
export function bringForward(
  moves: Int32Array,
  start: number,
  end: number,
  move: MoveCode,
): number {
  for (let index = start; index < end; index++) {
    if (moves[index] !== move) continue;
    moves[index] = moves[start];
    moves[start] = move;
    return start + 1;
  }
  return start;
}

const promises = new Int32Array(MAX_MOVES);

/** Puts checks, captures and the defending king's moves first, the most promising in front. */
export function sortMoves(
  position: Position,
  party: Party,
  moves: Int32Array,
  start: number,
  end: number,
): void {
  let sorted = 0;
  for (let index = start; index < end; index++) {
    const move = moves[index];
    const promise =
      party === ATTACKER ? promiseAsAttack(position, move) : promiseAsDefence(position, move);
    if (promise === 0) continue;
    moves[index] = moves[start + sorted];
    let slot = sorted++;
    for (; slot > 0 && promises[slot - 1] < promise; slot--) {
      promises[slot] = promises[slot - 1];
      moves[start + slot] = moves[start + slot - 1];
    }
    promises[slot] = promise;
    moves[start + slot] = move;
  }
}
