import { isOpen, unattackedNeighbours, waysTo } from './attacks.ts';
import { CELL_SPAN, type Cell, NO_CELL } from './cell.ts';
import { ANY_LINE, DIRECTIONS, firstOf } from './geometry.ts';
import { KingThreats } from './king-threats.ts';
import { DOUBLE_STEP, MAX_MOVES, type MoveCode, makeMove, PLAIN } from './move.ts';
import { BORDER, EMPTY, makePiece, PAWN, roleOf, sideBit } from './piece.ts';
import { listStart, officerList, pawnList } from './placement.ts';
import type { Position } from './position.ts';
import { addCastlings, addEnPassant } from './special-moves.ts';
import { DOUBLE_STEPS, PROMOTES } from './tables.ts';

// Which moves to generate, as bits. Noisy moves are captures and promotions.
export const NOISY = 1;
export const QUIET = 2;
export const ALL_MOVES = 3;

const threats = new KingThreats();

/**
 * Writes the legal moves into `out` from `start` on, and returns where they end.
 * `out` needs room for `tables.maxMoves`. The helpers below all take and return that end.
 */
export function generateMoves(
  position: Position,
  out: Int32Array,
  start: number,
  wanted: number,
): number {
  threats.find(position, position.turn);
  let end = start;
  if (threats.checkCount < 2) {
    if (wanted & NOISY) {
      end = addPawnCaptures(position, out, end, officerList(position.turn ^ 1));
      end = addPawnCaptures(position, out, end, pawnList(position.turn ^ 1));
    }
    end = addPawnSteps(position, out, end, wanted);
    end = addOfficerMoves(position, out, end, wanted);
    if (threats.checkCount + threats.pinCount !== 0) end = keepAllowed(out, start, end);
  }
  end = addKingMoves(position, out, end, wanted);
  if (position.enPassant !== NO_CELL)
    end = addEnPassant(position, out, start, end, (wanted & NOISY) !== 0);
  if (position.castlingRights !== 0 && wanted & QUIET && threats.checkCount === 0) {
    end = addCastlings(position, out, end);
  }
  return end;
}

const scratch = new Int32Array(MAX_MOVES);

export function legalMoves(position: Position): MoveCode[] {
  const count = generateMoves(position, scratch, 0, ALL_MOVES);
  const moves: MoveCode[] = [];
  for (let index = 0; index < count; index++) moves.push(scratch[index]);
  return moves;
}

export function hasLegalMove(position: Position): boolean {
  return (
    addKingMoves(position, scratch, 0, ALL_MOVES) > 0 ||
    generateMoves(position, scratch, 0, ALL_MOVES) > 0
  );
}

function keepAllowed(out: Int32Array, start: number, end: number): number {
  let kept = start;
  for (let index = start; index < end; index++) {
    if (threats.allows(out[index])) out[kept++] = out[index];
  }
  return kept;
}

function addPawnSteps(position: Position, out: Int32Array, start: number, wanted: number): number {
  const { board, lists, turn } = position;
  const { moves, cellTraits } = position.tables.pawns[turn];
  const listEnd = position.listEnds[pawnList(turn)];
  let end = start;
  for (let index = 0; index < moves.length; index++) {
    const step = moves[index];
    for (let slot = listStart(pawnList(turn)); slot < listEnd; slot++) {
      const from = lists[slot];
      const to = from + step;
      if (board[to] !== EMPTY) continue;
      if (cellTraits[to] & PROMOTES) {
        if (wanted & NOISY) end = addPromotions(position, out, end, from, to);
      } else if (wanted & QUIET) {
        out[end++] = makeMove(from, to, PLAIN);
        if (index === 0 && cellTraits[from] & DOUBLE_STEPS && board[to + step] === EMPTY) {
          out[end++] = makeMove(from, to + step, DOUBLE_STEP);
        }
      }
    }
  }
  return end;
}

/** Few enemy pieces stand where a pawn attacks, so captures are found from the list of victims. */
function addPawnCaptures(
  position: Position,
  out: Int32Array,
  start: number,
  victims: number,
): number {
  const { board, lists, pawnCover, turn } = position;
  const { captures, cellTraits } = position.tables.pawns[turn];
  const cover = turn * CELL_SPAN;
  const pawn = makePiece(turn, PAWN);
  const listEnd = position.listEnds[victims];
  let end = start;
  for (let slot = listStart(victims); slot < listEnd; slot++) {
    const to = lists[slot];
    if (pawnCover[cover + to] === 0) continue;
    for (let index = 0; index < captures.length; index++) {
      const from = to - captures[index];
      if (board[from] !== pawn) continue;
      if (cellTraits[to] & PROMOTES) end = addPromotions(position, out, end, from, to);
      else out[end++] = makeMove(from, to, PLAIN);
    }
  }
  return end;
}

function addPromotions(
  position: Position,
  out: Int32Array,
  start: number,
  from: Cell,
  to: Cell,
): number {
  const { promotions } = position.tables;
  for (let index = 0; index < promotions.length; index++) {
    out[start + index] = makeMove(from, to, promotions[index]);
  }
  return start + promotions.length;
}

function addOfficerMoves(
  position: Position,
  out: Int32Array,
  start: number,
  wanted: number,
): number {
  const { board, lists, turn } = position;
  const { directionsFrom, slides, movement } = position.tables;
  const wantsQuiet = (wanted & QUIET) !== 0;
  const victimBit = wanted & NOISY ? sideBit(turn ^ 1) : -1;
  const listEnd = position.listEnds[officerList(turn)];
  let end = start;
  for (let slot = listStart(officerList(turn)); slot < listEnd; slot++) {
    const from = lists[slot];
    const role = roleOf(board[from]);
    if (movement[role] > ANY_LINE) end = addLeaps(position, out, end, from, wantsQuiet, victimBit);
    for (let lines = slides[role] & directionsFrom[from]; lines !== 0; lines &= lines - 1) {
      const step = DIRECTIONS[firstOf(lines)];
      let to = from + step;
      let target = board[to];
      while (target === EMPTY) {
        if (wantsQuiet) out[end++] = makeMove(from, to, PLAIN);
        to += step;
        target = board[to];
      }
      if ((target & BORDER) === victimBit) out[end++] = makeMove(from, to, PLAIN);
    }
  }
  return end;
}

function addLeaps(
  { board, tables }: Position,
  out: Int32Array,
  start: number,
  from: Cell,
  wantsQuiet: boolean,
  victimBit: number,
): number {
  const { leapTargets, movement } = tables;
  const role = roleOf(board[from]);
  const alsoSlides = (movement[role] & ANY_LINE) !== 0;
  let leap = tables.leapStarts[role * CELL_SPAN + from];
  let end = start;
  for (let to = leapTargets[leap]; to !== NO_CELL; to = leapTargets[++leap]) {
    const target = board[to];
    if (target === EMPTY ? !wantsQuiet : (target & BORDER) !== victimBit) continue;
    // A cell that is reached in two ways is one move.
    if (alsoSlides && isOpen(board, waysTo(movement, role, from, to) & ANY_LINE, from, to))
      continue;
    out[end++] = makeMove(from, to, PLAIN);
  }
  return end;
}

function addKingMoves(position: Position, out: Int32Array, start: number, wanted: number): number {
  const { board, pawnCover, turn } = position;
  const king = position.king(turn);
  const wantsQuiet = (wanted & QUIET) !== 0;
  const victimBit = wanted & NOISY ? sideBit(turn ^ 1) : -1;
  const enemyCover = (turn ^ 1) * CELL_SPAN;
  let candidates = 0;
  for (let steps = position.tables.directionsFrom[king]; steps !== 0; steps &= steps - 1) {
    const direction = firstOf(steps);
    const to = king + DIRECTIONS[direction];
    const target = board[to];
    const enterable = target === EMPTY ? wantsQuiet : (target & BORDER) === victimBit;
    if (enterable && pawnCover[enemyCover + to] === 0) candidates |= 1 << direction;
  }
  if (candidates === 0) return start;

  // The king is lifted, or it would shield the cells behind it from a checking slider.
  const piece = board[king];
  board[king] = EMPTY;
  let safe = unattackedNeighbours(position, king, candidates, turn ^ 1);
  board[king] = piece;

  let end = start;
  for (; safe !== 0; safe &= safe - 1)
    out[end++] = makeMove(king, king + DIRECTIONS[firstOf(safe)], PLAIN);
  return end;
}
