import { expect, test } from 'vitest';
import { parsePosition } from '../notation/position.ts';
import { VARIANTS } from '../variants/built-in.ts';
import { coordinatesOf } from './cell.ts';
import { hasLegalMove, legalMoves } from './movegen.ts';
import { BLACK, EMPTY, encodePiece } from './piece.ts';
import { isDark } from './variant.ts';

const variant = VARIANTS.raumschach;
const position = parsePosition(variant);
const { cells } = position.tables;
for (const cell of position.toSetup().pieces.keys()) position.lift(cell);
position.turn = BLACK;

/** The cube's 48 symmetries bring any cell to one of these ten. */
const CORNER = cells.filter((cell) => {
  const { file, rank, level } = coordinatesOf(cell);
  return file <= rank && rank <= level && level <= 2;
});

function onEachCell(side, role, among, visit) {
  for (const cell of among) {
    if (position.board[cell] !== EMPTY) continue;
    position.put(cell, encodePiece({ side, role }));
    visit(cell);
    position.lift(cell);
  }
}

/** Every placing of the kings, apart, in which a white piece checks. */
function onEachCheck(role, kingCells, visit) {
  onEachCell('black', 'king', kingCells, () =>
    onEachCell('white', 'king', cells, () => {
      if (!position.inCheck())
        onEachCell('white', role, cells, (cell) => position.inCheck() && visit(cell));
    }),
  );
}

const isMate = () => position.inCheck() && !hasLegalMove(position);

function matesAgainst(role, defenders, kingCells = CORNER) {
  let mates = 0;
  onEachCheck(role, kingCells, () => {
    // A black piece can take away one of its king's flights, by standing on it, but never two.
    if (legalMoves(position).length > 1) return;
    for (const defender of defenders)
      onEachCell('black', defender, cells, () => (mates += Number(isMate())));
  });
  return mates;
}

function matesByBishops(areOfOneColour, kingCells = CORNER) {
  const darkness = (cell) => isDark(variant, coordinatesOf(cell));
  const byColour = [false, true].map((dark) => cells.filter((cell) => darkness(cell) === dark));
  let mates = 0;
  onEachCheck('bishop', kingCells, (first) => {
    const among = byColour[Number(darkness(first) === areOfOneColour)];
    onEachCell('white', 'bishop', among, () => (mates += Number(isMate())));
  });
  return mates;
}

const { helpless, against } = variant.knownDraws.lonePiece;

test.each(helpless)('on 5×5×5, no position is mate by a %s against one piece', (role) => {
  expect(matesAgainst(role, against)).toBe(0);
});

test('nor by two bishops of one colour', () => {
  expect(matesByBishops(true)).toBe(0);
});

test('the same search finds the mates of a queen, and of bishops of both colours', () => {
  expect(matesAgainst('queen', ['unicorn'], [CORNER[0]])).toBeGreaterThan(0);
  expect(matesByBishops(false, [CORNER[0]])).toBeGreaterThan(0);
});
