import { expect, test } from 'vitest';
import { Game } from '../../../../game/game.ts';
import { Snapshot } from '../../../../game/snapshot.ts';
import { parseCell } from '../../../../notation/cells.ts';
import { roleOfLetter } from '../../../../notation/letters.ts';
import { defineVariant } from '../../../../notation/rule-file/define.ts';
import { MENAGERIE } from '../../../../notation/testing/rule-sets.ts';
import { VARIANTS } from '../../../../variants/built-in.ts';
import { PRESETS } from '../../../../variants/presets/presets.ts';
import { loneStudy } from '../../../shared/teaching/movement.ts';
import { clear, move, place, setCastling } from './array.ts';
import { resize, setMirror, setNotation } from './board.ts';
import { check, previewOf, rename, startFrom } from './draft.ts';
import { changePiece, firstLeap, replaceLetter, togglePawnStep } from './pieces.ts';

const raumschach = startFrom(VARIANTS.raumschach, 'Mine');
const hdc = startFrom(VARIANTS.hdc, 'Mine');
const at = (name) => parseCell(VARIANTS.raumschach, name);
const levelsOf = ({ start }) => start.split(' ')[0].split('|');

test.each([...PRESETS, MENAGERIE.ref])('$id comes back unchanged', (file) => {
  // Defined here, because only the rule sets last used are remembered as the same object.
  const variant = defineVariant(file);
  expect(check(startFrom(variant, 'unused'))).toBe(variant);
});

test.each([
  ['Größer, schöner!', 'gro-er-schoner'],
  ['Raumschach', 'house-rules'],
  ['立体', 'house-rules'],
])('the name %s gives the id %s', (name, id) => {
  expect(check(rename(raumschach, name))).toMatchObject({ name, id });
});

test('each side keeps to its end of a resized board, behind a whole row of pawns', () => {
  expect(levelsOf(resize(raumschach, { files: 7, ranks: 6, levels: 4 }))).toEqual([
    '1rnknr1/ppppppp/7/7/7/7',
    '1buqub1/ppppppp/7/7/7/7',
    '7/7/7/7/PPPPPPP/1BUQUB1',
    '7/7/7/7/PPPPPPP/1RNKNR1',
  ]);
});

test('HDC on one level is ordinary chess', () => {
  const flat = check(resize(hdc, { files: 8, ranks: 8, levels: 1 }));
  expect(flat.start).toBe('rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1');
  expect(new Game(flat).legalMoves()).toHaveLength(20);
});

test('any size can be shown, and keeps both kings', () => {
  for (const draft of [raumschach, hdc])
    for (const [files, ranks, levels] of [
      [3, 3, 1],
      [3, 8, 2],
      [8, 3, 8],
      [4, 4, 3],
    ]) {
      const snapshot = Snapshot.fromFen(previewOf(resize(draft, { files, ranks, levels })));
      expect([snapshot.king('white'), snapshot.king('black')]).not.toContain(undefined);
    }
});

test('an edit is mirrored for the other side, if so wished', () => {
  expect(levelsOf(move(raumschach, at('Ac1'), at('Ca1'), true))[2]).toBe('k4/5/5/5/K4');
  expect(levelsOf(place(raumschach, [[at('Ca1'), 'Q']], false))[2]).toBe('5/5/5/5/Q4');
  expect(levelsOf(place(raumschach, [[at('Ca1'), 'K']], false))[4]).toBe('5/5/5/PPPPP/RN1NR');
});

test('Black follows the mirror', () => {
  expect(levelsOf(setMirror(raumschach, ['rank']))[4]).toBe('rnknr/ppppp/5/PPPPP/RNKNR');
});

test('castling follows the kings and rooks, and the names of cells', () => {
  expect(setCastling(setCastling(hdc, false), true)).toEqual(hdc);
  expect(check(setNotation(hdc, 'level-first')).ref.castling[0]).toMatchObject({ rook: 'Dh1' });
  expect(check(clear(hdc)).castlings).toEqual([]);
});

test('a piece takes its men and its promotion along when it changes its letter or goes', () => {
  const draft = startFrom(MENAGERIE, 'unused');
  const relettered = check(replaceLetter(draft, 'Z', 'Y')).ref;
  expect([relettered.pawn.promotions, levelsOf(relettered)[0]]).toEqual([
    'QYG',
    'rykgyr/pppppp/6/6/6',
  ]);
  const removed = check(replaceLetter(draft, 'Z')).ref;
  expect([removed.pawn.promotions, Object.keys(removed.pieces)]).toEqual(['QG', ['G']]);
});

test('a double step stays the one straight ahead', () => {
  const toggle = (draft) => togglePawnStep(draft, 'moves', [0, 1, 0]);
  expect(toggle(toggle(raumschach)).pawn.moves).toEqual(raumschach.pawn.moves);
});

test('showing a draft does not make it pass for playable', () => {
  const kingless = place(raumschach, [[at('Ac1'), undefined]], false);
  Snapshot.fromFen(previewOf(kingless));
  expect(check(kingless).details.reason).toBe('start');
  expect(check(changePiece(raumschach, 'R', { slides: [] })).details.reason).toBe('no-moves');
});

test.each([
  [5, 5, 5],
  [4, 4, 1],
  [3, 3, 3],
  [3, 4, 2],
])('a new piece can move on a board of %i×%i×%i', (files, ranks, levels) => {
  const sized = resize(startFrom(VARIANTS.raumschach, 'Mine'), { files, ranks, levels });
  const preview = previewOf(changePiece(sized, 'Z', { name: 'New', leaps: [firstLeap(sized)] }));
  const { snapshot, cell } = loneStudy(preview, {
    side: 'white',
    role: roleOfLetter(preview, 'Z'),
  });
  expect(snapshot.reach(cell).length).toBeGreaterThan(0);
});
