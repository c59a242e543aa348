import { pawnStepFault } from '../../../../notation/rule-file/consistency.ts';
import { type Box, type Cell, cellAt, coordinatesOf } from '../../../../rules/cell.ts';
import { extent } from '../../../../rules/variant.ts';
import { imageOf, isWhite, type Men, menOf, withMen } from './array.ts';
import type { Draft } from './draft.ts';

/** How far the men move along an axis: as far as keeps White's king at its place in proportion. */
function shiftOf(draft: Draft, men: Men, board: Box, axis: 'file' | 'level'): number {
  const king = [...men].find(([, letter]) => letter === 'K');
  const [before, after] = [draft.board, board].map((box) => extent(box, axis) - 1);
  if (!king || before === 0) return 0;
  const place = coordinatesOf(king[0])[axis];
  return Math.round((place * after) / before) - place;
}

/** Each side keeps to its own end of the board. What no longer fits is dropped, but for a king. */
function refit(
  draft: Draft,
  resized: Draft,
  men: Men,
  shift: Record<'file' | 'level', number>,
): Men {
  const { files, ranks, levels } = resized.board;
  const fitted: Men = new Map();
  for (const [cell, letter] of men) {
    const seen = (by: Draft, at: Cell): Cell => (isWhite(letter) ? at : imageOf(by, at));
    const { file, rank, level } = coordinatesOf(seen(draft, cell));
    const wanted = [file + shift.file, rank, level + shift.level];
    const kept = [files, ranks, levels].map((size, axis) =>
      Math.max(0, Math.min(size - 1, wanted[axis])),
    );
    const target = seen(resized, cellAt({ file: kept[0], rank: kept[1], level: kept[2] }));
    const fits = kept.join() === wanted.join() && !fitted.has(target);
    if (fits || /k/i.test(letter)) fitted.set(target, letter);
  }
  return fitted;
}

/** A row that was all pawns reaches across the wider board. */
function extendPawnRows(men: Men, before: number, after: number): void {
  for (const [cell, letter] of [...men].filter(([, man]) => /p/i.test(man))) {
    const row = Array.from({ length: after }, (_, file) =>
      cellAt({ ...coordinatesOf(cell), file }),
    );
    if (row.filter((at) => men.get(at) === letter).length < before) continue;
    for (const at of row) if (!men.has(at)) men.set(at, letter);
  }
}

/** All levels stay all, and the top ones stay the top ones. */
function refitPromotion({ pawn, board }: Draft, levels: number): number[] {
  const old = pawn.promotionLevels;
  if (old.length === board.levels) return Array.from({ length: levels }, (_, index) => index + 1);
  const shift = old.includes(board.levels) ? levels - board.levels : 0;
  return [...new Set(old.map((level) => Math.max(1, Math.min(levels, level + shift))))];
}

export function resize(draft: Draft, board: Box): Draft {
  const { doubleStepRank } = draft.pawn;
  const pawn = {
    ...draft.pawn,
    promotionLevels: refitPromotion(draft, board.levels),
    doubleStepRank: doubleStepRanks(board).find((rank) => rank === doubleStepRank),
  };
  const notation = draft.notation === 'flat' && board.levels > 1 ? 'level-last' : draft.notation;
  const resized = { ...draft, board, pawn, notation };
  const before = menOf(draft);
  const men = refit(draft, resized, before, {
    file: shiftOf(draft, before, board, 'file'),
    level: draft.mirror.includes('level') ? 0 : shiftOf(draft, before, board, 'level'),
  });
  extendPawnRows(men, draft.board.files, board.files);
  return withMen(resized, men);
}

/** Those from which two steps ahead stop short of the last rank. */
export function doubleStepRanks({ ranks }: Box): number[] {
  return Array.from({ length: ranks - 3 }, (_, index) => index + 1);
}

/** Black's men go with the mirror. */
export function setMirror(draft: Draft, mirror: Draft['mirror']): Draft {
  const captures = draft.pawn.captures.filter(
    (step) => !pawnStepFault({ ...draft, mirror }, 'captures', step),
  );
  const turned = { ...draft, mirror, pawn: { ...draft.pawn, captures } };
  return withMen(turned, refit(draft, turned, menOf(draft), { file: 0, level: 0 }));
}

export function setNotation(draft: Draft, notation: Draft['notation']): Draft {
  return withMen({ ...draft, notation }, menOf(draft));
}
