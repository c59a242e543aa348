import { TriagonalError } from '../../notation/error.ts';
import { defineVariant } from '../../notation/rule-file/define.ts';
import { stepsWithin } from '../cell.ts';
import { nameOfCell } from '../cell-names.ts';
import { randomFractions } from '../random.ts';

const FORWARD = stepsWithin(1).filter(([, rank, level]) => rank > 0 || (rank === 0 && level > 0));
const LEAPS = stepsWithin(3).filter(([a, b, c]) => 0 <= a && a <= b && b <= c && c > 0);
/** Those that lie on a line meet pins and blocks in ways that a knight's never does. */
const LEAPS_ON_LINES = LEAPS.filter((leap) => new Set(leap.filter(Boolean)).size === 1);

function drawFile(random) {
  const from = (least, most) => least + Math.floor(random() * (most - least + 1));
  const one = (items) => items[from(0, items.length - 1)];
  const some = (items, least, most) => [
    ...new Set(Array.from({ length: from(least, most) }, () => one(items))),
  ];
  const board = { files: from(3, 7), ranks: from(4, 7), levels: from(1, 4) };
  const notation = one(['level-first', 'level-last']);
  const mirror = one([['rank'], ['rank', 'level']]);
  const invented = some([...'ACGHINXZ'], 1, 3);
  const officers = [...new Set(['R', ...invented, ...some([...'QBUD'], 0, 2)])];
  const pieces = Object.fromEntries(
    invented.map((letter) => {
      const slides = some(['rook', 'bishop', 'unicorn'], 0, 2);
      const leaps = some(one([LEAPS, LEAPS_ON_LINES]), slides.length > 0 ? 0 : 1, 3);
      return [letter, { name: `piece ${letter}`, slides, leaps }];
    }),
  );
  const steps = FORWARD.filter(([, , level]) => board.levels > 1 || level === 0);
  const moves = some(steps, 1, 3);
  const pawn = {
    moves,
    captures: [...some(steps, 1, 5), ...some(moves, 0, 1)],
    promotionLevels: some(
      Array.from({ length: board.levels }, (_, level) => level + 1),
      1,
      4,
    ),
    promotions: some(officers, 1, 3).join(''),
    doubleStepRank: one([undefined, 2, 2]),
  };

  const rows = Array.from({ length: board.levels }, () =>
    Array.from({ length: board.ranks }, () => new Array(board.files).fill('1')),
  );
  const put = (file, rank, level, letter) => {
    const image = mirror.includes('level') ? board.levels - 1 - level : level;
    rows[level][rank][file] = letter;
    rows[image][board.ranks - 1 - rank][file] = letter.toLowerCase();
  };
  for (let level = 0; level < board.levels; level++) {
    for (let file = 0; file < board.files; file++) {
      if (random() < 0.4) put(file, 0, level, one(officers));
      if (random() < 0.6) put(file, 1, level, 'P');
    }
  }
  put(0, 0, 0, 'K');
  const rookFile = from(1, board.files - 1);
  const name = (file) => nameOfCell(notation, { file, rank: 0, level: 0 });
  const castling =
    rookFile < 2 ? [] : [{ right: 'K', written: 'O-O', king: name(0), rook: name(rookFile) }];
  for (let file = 1; file <= rookFile; file++) put(file, 0, 0, file < rookFile ? '1' : 'R');

  const levels = rows.map((ranks) =>
    ranks
      .map((files) => files.join(''))
      .reverse()
      .join('/'),
  );
  const start = `${levels.reverse().join('|')} w ${castling.length > 0 ? 'Kk' : '-'} - 0 1`;
  const heading = { format: 'triagonal-rules', version: 1, id: 'random', name: 'Random' };
  return { ...heading, board, notation, mirror, pieces, pawn, castling, start };
}

/** A seeded rule set: any box, pawn and pieces, with a ragged array that is legal. */
export function randomRules(seed) {
  const random = randomFractions(seed);
  for (;;) {
    try {
      return defineVariant(drawFile(random));
    } catch (error) {
      const isUnlucky = ['start', 'start-over', 'double-step'].includes(error.details?.reason);
      if (!(error instanceof TriagonalError && isUnlucky)) throw error;
    }
  }
}
