// The rules written out plainly from a rule file, sharing nothing with the real generator but the
// names of cells. It tries every piece against every cell, then looks whether the king hangs.
import { cellCoordinates, cellName } from '../../notation/cells.ts';
import { writeCastlingRights } from '../../notation/fen.ts';
import { definitionOf } from '../../variants/built-in.ts';
import { coordinatesOf, NO_CELL } from '../cell.ts';

const STANDARD = {
  N: { leaps: [[0, 1, 2]] },
  B: { slides: ['bishop'] },
  R: { slides: ['rook'] },
  U: { slides: ['unicorn'] },
  D: { slides: ['rook', 'bishop'] },
  Q: { slides: ['rook', 'bishop', 'unicorn'] },
};

const point = ({ file, rank, level }) => [file, rank, level];
const same = (a, b) => a[0] === b[0] && a[1] === b[1] && a[2] === b[2];
const between = (from, to) => to.map((at, axis) => at - from[axis]);
const along = (from, offset, steps) => from.map((at, axis) => at + Math.sign(offset[axis]) * steps);
const key = ([x, y, z]) => x + 10 * y + 100 * z;
const boardOf = (pieces) => new Map(pieces.map((piece) => [key(piece.at), piece]));

/** A cell as `side` sees it, and back. */
function seenBy({ board, mirror }, side, [x, y, z]) {
  if (side === 'white') return [x, y, z];
  return [x, board.ranks - 1 - y, mirror.includes('level') ? board.levels - 1 - z : z];
}

function offsetFor(file, { side, at }, to) {
  return between(seenBy(file, side, at), seenBy(file, side, to));
}

function isClear(board, from, to) {
  const offset = between(from, to);
  const length = Math.max(...offset.map(Math.abs));
  for (let steps = 1; steps < length; steps++)
    if (board.has(key(along(from, offset, steps)))) return false;
  return true;
}

function attacks(file, board, piece, to) {
  if (piece.letter === 'P')
    return file.pawn.captures.some((step) => same(step, offsetFor(file, piece, to)));
  const distances = between(piece.at, to).map(Math.abs);
  if (piece.letter === 'K') return Math.max(...distances) === 1;
  const { slides = [], leaps = [] } = file.pieces?.[piece.letter] ?? STANDARD[piece.letter];
  if (leaps.some((leap) => same(leap.toSorted(), distances.toSorted()))) return true;
  const sizes = distances.filter(Boolean);
  return (
    slides.includes(['rook', 'bishop', 'unicorn'][sizes.length - 1]) &&
    sizes.every((size) => size === sizes[0]) &&
    isClear(board, piece.at, to)
  );
}

function pawnSteps(file, board, pawn, to) {
  const { moves, doubleStepRank } = file.pawn;
  const offset = offsetFor(file, pawn, to);
  const twice = moves[0].map((distance) => 2 * distance);
  const mayDouble = seenBy(file, pawn.side, pawn.at)[1] + 1 === doubleStepRank;
  return (
    moves.some((step) => same(step, offset)) ||
    (mayDouble && same(offset, twice) && isClear(board, pawn.at, to))
  );
}

function promotes(file, side, cell) {
  const [, rank, level] = seenBy(file, side, cell);
  return rank + 1 === file.board.ranks && file.pawn.promotionLevels.includes(level + 1);
}

function cellsOf({ files, ranks, levels }) {
  const range = (length) => Array.from({ length }, (_, index) => index);
  return range(files).flatMap((x) =>
    range(ranks).flatMap((y) => range(levels).map((z) => [x, y, z])),
  );
}

/** The legal moves of a setup in coordinate form, sorted. */
export function naiveMoves({ variant, turn, ...setup }) {
  const file = definitionOf(variant);
  const enemy = turn === 'white' ? 'black' : 'white';
  const pieces = [...setup.pieces].map(([cell, { side, role }]) => ({
    side,
    letter: variant.pieces[role].letter,
    at: point(coordinatesOf(cell)),
  }));
  const board = boardOf(pieces);
  const king = pieces.find(({ side, letter }) => side === turn && letter === 'K');
  const skipped = setup.enPassant === NO_CELL ? undefined : point(coordinatesOf(setup.enPassant));
  const passer =
    skipped && seenBy(file, enemy, along(seenBy(file, enemy, skipped), file.pawn.moves[0], 1));
  const name = ([file, rank, level]) => cellName(variant, { file, rank, level });
  const isAttacked = (onBoard, cell) =>
    [...onBoard.values()].some(
      (piece) => piece.side === enemy && attacks(file, onBoard, piece, cell),
    );
  const isSafe = (piece, to, victim) => {
    const others = pieces.filter((other) => other !== piece && other !== victim);
    return !isAttacked(boardOf([...others, { ...piece, at: to }]), piece === king ? to : king.at);
  };

  const moves = [];
  const cells = cellsOf(file.board);
  for (const piece of pieces.filter(({ side }) => side === turn)) {
    const isPawn = piece.letter === 'P';
    for (const to of cells) {
      const victim = board.get(key(to));
      if (victim?.side === turn) continue;
      const fits = (isPawn && !victim ? pawnSteps : attacks)(file, board, piece, to);
      const passes = isPawn && skipped && same(skipped, to) && attacks(file, board, piece, to);
      const isLegal =
        (fits && isSafe(piece, to, victim)) ||
        (passes && isSafe(piece, to, board.get(key(passer))));
      if (!isLegal) continue;
      const choices = isPawn && promotes(file, turn, to) ? [...file.pawn.promotions] : [''];
      moves.push(...choices.map((choice) => name(piece.at) + name(to) + choice.toLowerCase()));
    }
  }
  const rights = writeCastlingRights(variant, setup.castlingRights);
  for (const castling of file.castling ?? []) {
    if (!rights.includes(turn === 'white' ? castling.right : castling.right.toLowerCase()))
      continue;
    const rookAt = seenBy(file, turn, point(cellCoordinates(variant, castling.rook)));
    const path = [0, 1, 2].map((steps) => along(king.at, between(king.at, rookAt), steps));
    const withoutRook = boardOf(pieces.filter(({ at }) => !same(at, rookAt)));
    if (isClear(board, king.at, rookAt) && !path.some((cell) => isAttacked(withoutRook, cell)))
      moves.push(name(king.at) + name(path[2]));
  }
  return moves.sort();
}
