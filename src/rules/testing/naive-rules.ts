// The rules written out plainly from their description, sharing nothing with the real generator
// but the cell names. It tries every piece against every cell, then looks whether the king hangs.
import { cellName } from '../../notation/cells.ts';
import { writeCastlingRights } from '../../notation/fen.ts';
import { coordinatesOf, NO_CELL } from '../cell.ts';

const CASTLINGS = { K: [3, 0, 0], Q: [-4, 0, 0], L: [0, 0, -3], U: [0, 0, 4] };

const point = (cell) => Object.values(coordinatesOf(cell));
const same = (a, b) => a[0] === b[0] && a[1] === b[1] && a[2] === b[2];
const along = (from, offset, steps) => from.map((at, axis) => at + Math.sign(offset[axis]) * steps);
const key = ([x, y, z]) => x + 10 * y + 100 * z;
const boardOf = (pieces) => new Map(pieces.map((piece) => [key(piece.at), piece]));

function offsetFor(piece, to) {
  const forward = piece.side === 'white' ? 1 : -1;
  return [to[0] - piece.at[0], (to[1] - piece.at[1]) * forward, (to[2] - piece.at[2]) * forward];
}

function isClear(board, from, to) {
  const offset = to.map((at, axis) => at - from[axis]);
  const length = Math.max(...offset.map(Math.abs));
  for (let steps = 1; steps < length; steps++)
    if (board.has(key(along(from, offset, steps)))) return false;
  return true;
}

function attacks(isHdc, board, piece, to) {
  const offset = offsetFor(piece, to);
  const [x, y, z] = offset;
  const sizes = offset.map(Math.abs).filter(Boolean);
  if (sizes.length === 0) return false;
  if (piece.role === 'pawn') {
    if (isHdc) return y === 1 && Math.abs(x) + Math.abs(z) === 1;
    return Math.abs(x) <= 1 && [0, 1].includes(y) && [0, 1].includes(z) && sizes.length === 2;
  }
  if (piece.role === 'knight') return sizes.sort().join() === '1,2';
  if (piece.role === 'king') return Math.max(...sizes) === 1;
  const axes = { rook: [1], bishop: [2], unicorn: [3], duke: [1, 2], queen: [1, 2, 3] }[piece.role];
  return (
    axes.includes(sizes.length) &&
    sizes.every((size) => size === sizes[0]) &&
    isClear(board, piece.at, to)
  );
}

function pawnSteps(isHdc, board, pawn, to) {
  const offset = offsetFor(pawn, to);
  if (same(offset, [0, 1, 0])) return true;
  if (!isHdc) return same(offset, [0, 0, 1]);
  return (
    same(offset, [0, 2, 0]) &&
    pawn.at[1] === (pawn.side === 'white' ? 1 : 6) &&
    isClear(board, pawn.at, to)
  );
}

function promotes(id, side, [, rank, level]) {
  if (id === 'hdc') return rank === (side === 'white' ? 7 : 0);
  const levels =
    id === 'raumschach' ? { white: [0, 1], black: [3, 4] } : { white: [4], black: [0] };
  return rank === (side === 'white' ? 4 : 0) && levels[side].includes(level);
}

/** The legal moves of a setup in coordinate form, sorted. */
export function naiveMoves({ variant, turn, ...setup }) {
  const isHdc = variant.id === 'hdc';
  const pieces = [...setup.pieces].map(([cell, piece]) => ({ ...piece, at: point(cell) }));
  const board = boardOf(pieces);
  const king = pieces.find(({ side, role }) => side === turn && role === 'king');
  const skipped = setup.enPassant === NO_CELL ? undefined : point(setup.enPassant);
  const name = ([file, rank, level]) => cellName(variant, { file, rank, level });
  const isAttacked = (onBoard, cell) =>
    [...onBoard.values()].some(
      (piece) => piece.side !== turn && attacks(isHdc, onBoard, piece, cell),
    );
  const { size } = variant;
  const cells = Array.from({ length: size ** 3 }, (_, index) => [
    index % size,
    Math.floor(index / size) % size,
    Math.floor(index / size ** 2),
  ]);

  const moves = [];
  for (const piece of pieces.filter(({ side }) => side === turn)) {
    for (const to of cells) {
      const isPawn = piece.role === 'pawn';
      const isEnPassant =
        isPawn && skipped && same(skipped, to) && attacks(isHdc, board, piece, to);
      const victim = board.get(key(isEnPassant ? [to[0], piece.at[1], to[2]] : to));
      if (victim?.side === turn) continue;
      if (!(isPawn && !victim ? pawnSteps : attacks)(isHdc, board, piece, to)) continue;
      const after = boardOf([
        ...pieces.filter((other) => other !== piece && other !== victim),
        { ...piece, at: to },
      ]);
      if (isAttacked(after, piece === king ? to : king.at)) continue;
      const choices =
        isPawn && promotes(variant.id, turn, to) ? [...'qrbn', isHdc ? 'd' : 'u'] : [''];
      moves.push(...choices.map((choice) => name(piece.at) + name(to) + choice));
    }
  }
  const rights = writeCastlingRights(variant, setup.castlingRights);
  for (const [right, offset] of Object.entries(CASTLINGS)) {
    if (!rights.includes(turn === 'white' ? right : right.toLowerCase())) continue;
    const rook = king.at.map((at, axis) => at + offset[axis]);
    const path = [0, 1, 2].map((steps) => along(king.at, offset, steps));
    if (isClear(board, king.at, rook) && !path.some((cell) => isAttacked(board, cell)))
      moves.push(name(king.at) + name(path[2]));
  }
  return moves.sort();
}
