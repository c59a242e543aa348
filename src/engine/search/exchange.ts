import { isOpen, waysTo } from '../../rules/attacks.ts';
import { CELL_SPAN, type Cell, NO_CELL } from '../../rules/cell.ts';
import { areNeighbours } from '../../rules/geometry.ts';
import { fromOf, type MoveCode, promotionOf, toOf } from '../../rules/move.ts';
import { EMPTY, KING, makePiece, PAWN, roleOf, type SideCode } from '../../rules/piece.ts';
import { listStart, officerList } from '../../rules/placement.ts';
import type { Position } from '../../rules/position.ts';

/** What a move wins before any reply, by the given role values. */
export function materialGain(position: Position, move: MoveCode, values: Int16Array): number {
  const promotion = promotionOf(move);
  const captured = values[roleOf(position.board[position.victimCell(move)])];
  return promotion === 0 ? captured : captured + values[promotion] - values[PAWN];
}

/** Pieces that have already captured are off the board, so those behind them are seen. */
function cheapestAttacker(
  position: Position,
  target: Cell,
  side: SideCode,
  values: Int16Array,
): Cell {
  const { board, lists } = position;
  if (position.pawnCover[side * CELL_SPAN + target] !== 0) {
    const { captures } = position.tables.pawns[side];
    for (let index = 0; index < captures.length; index++) {
      if (board[target - captures[index]] === makePiece(side, PAWN))
        return target - captures[index];
    }
  }
  const { movement } = position.tables;
  let cheapest = NO_CELL;
  let cheapestValue = 0x7fff;
  const end = position.listEnds[officerList(side)];
  for (let slot = listStart(officerList(side)); slot < end; slot++) {
    const from = lists[slot];
    const role = roleOf(board[from]);
    const ways = waysTo(movement, role, from, target);
    if (ways !== 0 && values[role] < cheapestValue && isOpen(board, ways, from, target)) {
      cheapest = from;
      cheapestValue = values[role];
    }
  }
  if (cheapest === NO_CELL && areNeighbours(position.king(side), target))
    return position.king(side);
  return cheapest;
}

/** Whether `side`, by capturing a piece worth `prize` on `target` or declining, nets more than `limit`. */
function recapturesAbove(
  position: Position,
  target: Cell,
  side: SideCode,
  prize: number,
  limit: number,
  values: Int16Array,
): boolean {
  if (limit < 0) return true;
  if (prize <= limit) return false;
  const from = cheapestAttacker(position, target, side, values);
  if (from === NO_CELL) return false;

  const { board } = position;
  const piece = board[from];
  board[from] = EMPTY;
  const isRefuted =
    roleOf(piece) === KING
      ? cheapestAttacker(position, target, side ^ 1, values) !== NO_CELL
      : recapturesAbove(
          position,
          target,
          side ^ 1,
          values[roleOf(piece)],
          prize - limit - 1,
          values,
        );
  board[from] = piece;
  return !isRefuted;
}

/** Static exchange evaluation: whether a move nets at least `threshold` once the captures on its cell end. */
export function exchangeReaches(
  position: Position,
  move: MoveCode,
  threshold: number,
  values: Int16Array,
): boolean {
  const { board } = position;
  const from = fromOf(move);
  const piece = board[from];
  const spare = materialGain(position, move, values) - threshold;
  board[from] = EMPTY;
  const isRefuted = recapturesAbove(
    position,
    toOf(move),
    position.turn ^ 1,
    values[promotionOf(move) || roleOf(piece)],
    spare,
    values,
  );
  board[from] = piece;
  return !isRefuted;
}
