import { unattackedNeighbours } from '../rules/attacks.ts';
import { CELL_SPAN, type Cell, NO_CELL } from '../rules/cell.ts';
import { DELTA_SPAN, DIRECTION_COUNT, DIRECTIONS, deltaOf } from '../rules/geometry.ts';
import { givesCheck } from '../rules/gives-check.ts';
import { fromOf, MAX_MOVES, type MoveCode, toOf } from '../rules/move.ts';
import { ALL_MOVES, generateMoves, hasLegalMove } from '../rules/movegen.ts';
import { EMPTY, KING, PAWN, roleOf, sideBit } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';

const moves = new Int32Array(MAX_MOVES);

/** The neighbours of the enemy king that hold none of its own pieces and that no pawn guards. */
function openNeighbours({ board, pawnCover, turn }: Position, king: Cell): number {
  const blocked = sideBit(turn ^ 1);
  const cover = turn * CELL_SPAN;
  let open = 0;
  for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
    const cell = king + DIRECTIONS[direction];
    if ((board[cell] & blocked) === 0 && pawnCover[cover + cell] === 0) open |= 1 << direction;
  }
  return open;
}

/** Of `open`, the cells that the king could flee to if the officer on `from` left the board. */
function flightsWithout(position: Position, king: Cell, open: number, from: Cell): number {
  const { board } = position;
  const officer = board[from];
  const kingPiece = board[king];
  board[from] = EMPTY;
  board[king] = EMPTY;
  const flights = unattackedNeighbours(position, king, open, position.turn);
  board[from] = officer;
  board[king] = kingPiece;
  return flights;
}

export function isMatingMove(position: Position, move: MoveCode): boolean {
  if (!givesCheck(position, move)) return false;
  position.make(move);
  const mated = !hasLegalMove(position);
  position.unmake();
  return mated;
}

/**
 * Whether the side to move can mate at once. An officer can only mate from a cell that reaches
 * every flight that the other pieces leave open, which rules out most moves with one look-up.
 */
export function hasMateInOne(position: Position): boolean {
  const king = position.king(position.turn ^ 1);
  const open = openNeighbours(position, king);
  const end = generateMoves(position, moves, 0, ALL_MOVES);
  const { neighboursInReach } = position.tables;
  let origin = NO_CELL;
  let reachTable = 0;
  let flights = 0;
  for (let index = 0; index < end; index++) {
    const move = moves[index];
    if (fromOf(move) !== origin) {
      origin = fromOf(move);
      const role = roleOf(position.board[origin]);
      reachTable = role * DELTA_SPAN;
      flights = role === PAWN || role === KING ? 0 : flightsWithout(position, king, open, origin);
    }
    const unguarded = flights & ~neighboursInReach[reachTable + deltaOf(toOf(move), king)];
    if (unguarded === 0 && isMatingMove(position, move)) return true;
  }
  return false;
}
