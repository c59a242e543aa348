import { expect, test } from 'vitest';
import { legalMoves } from '../rules/movegen.ts';
import { tablesOf } from '../rules/tables.ts';
import { randomGame } from '../rules/testing/random-games.ts';
import { VARIANTS } from '../variants/built-in.ts';
import { writeCell } from './cells.ts';
import { parsePosition, writePosition } from './position.ts';
import { fenOf, refusalOf } from './testing/helpers.ts';

const START = 'rnknr/ppppp/5/5/5|buqub/ppppp/5/5/5|5/5/5/5/5|5/5/5/PPPPP/BUQUB|5/5/5/PPPPP/RNKNR';
const HDC_KINGS = 'Ke1-IV ke8-IV';

const rewritten = (id, fen) => writePosition(parsePosition(VARIANTS[id], fen));

test('levels run from the top down, and ranks from the highest', () => {
  expect(rewritten('raumschach')).toBe(`${START} w - - 0 1`);
  expect(fenOf('raumschach', 'KAb1 kEe4')).toBe(
    '5/4k/5/5/5|5/5/5/5/5|5/5/5/5/5|5/5/5/5/5|5/5/5/5/1K3 w - - 0 1',
  );
});

test.each([
  [`${START} b - -`, `${START} b - - 0 1`],
  [`${START} b - - 7`, `${START} b - - 7 1`],
  [`  ${START}\tw  -  -  3  40\n`, `${START} w - - 3 40`],
])('counters may be left off, and spaces are free: %j', (given, written) => {
  expect(rewritten('raumschach', given)).toBe(written);
});

test('castling rights are written in their order', () => {
  const fen = VARIANTS.hdc.start;
  expect(rewritten('hdc', fen.replace('KQLUkqlu', 'uUKl'))).toBe(fen.replace('KQLUkqlu', 'KUlu'));
});

test.each([
  ['a pawn beside it', 'Pe5-IV', 'd6-IV'],
  ['a pawn above it', 'Pd5-V', 'd6-IV'],
  ['no pawn', 'Pa2-I', '-'],
  ['a pinned pawn', 'Pe5-IV re7-IV', '-'],
])('the en passant cell with %s is written as needed', (_, pieces, cell) => {
  const fen = fenOf('hdc', `${HDC_KINGS} pd5-IV ${pieces}`, 'w - d6-IV 0 9');
  expect(rewritten('hdc', fen).split(' ')[3]).toBe(cell);
});

test('a move number of 0 counts as 1', () => {
  expect(rewritten('raumschach', `${START} w - - 0 0`)).toBe(`${START} w - - 0 1`);
});

test.each([
  ['', 'fields'],
  [`${START} w`, 'fields'],
  [`${START} w - - 0 1 extra`, 'fields'],
  [42, 'fields'],
  [VARIANTS.hdc.start, 'size'],
  [`${START.replace('/5|', '|')} w - -`, 'size'],
  [`${START.replace('ppppp', 'pppppp')} w - -`, 'size'],
  [`${START.replace('ppppp', 'pppp')} w - -`, 'size'],
  ['5'.repeat(100_000), 'size'],
  [`${START.replace('q', 'x')} w - -`, 'piece'],
  [`${START} white - -`, 'turn'],
  [`${START} w K -`, 'castling'],
  [`${START} w - z9`, 'en-passant'],
  [`${START} w - - -1 1`, 'counter'],
  [`${START} w - - 0 1e3`, 'counter'],
])('bad syntax %# is refused', (fen, reason) => {
  expect(refusalOf(() => rewritten('raumschach', fen))).toMatchObject({
    code: 'invalid-fen',
    details: { reason },
  });
});

test.each([
  ['raumschach', 'KAa1 kEe5 DCc2', 'w - -', 'foreign-piece', ['Cc2']],
  ['hdc', `${HDC_KINGS} ua4-I`, 'w - -', 'foreign-piece', ['a4-I']],
  ['raumschach', 'KAa1', 'w - -', 'king-count', []],
  ['raumschach', 'KAa1 KAc1 kEe5', 'w - -', 'king-count', ['Aa1', 'Ac1']],
  ['raumschach', 'KAa1 kEe5 REe1', 'w - -', 'opponent-in-check', ['Ee1']],
  ['raumschach', 'KAa1 kEe5 PBc5', 'w - -', 'pawn-on-promotion-cell', ['Bc5']],
  ['raumschach-classic', 'KAa1 kEe5 pAc1', 'w - -', 'pawn-on-promotion-cell', ['Ac1']],
  ['hdc', `${HDC_KINGS} Pa8-I`, 'w - -', 'pawn-on-promotion-cell', ['a8-I']],
  ['hdc', `${HDC_KINGS} Rh1-IV`, 'w L -', 'castling-without-pieces', ['e1-IV', 'e1-I']],
  ['hdc', 'Kd1-IV ke8-IV Rh1-IV', 'w K -', 'castling-without-pieces', ['e1-IV', 'h1-IV']],
  ['hdc', `${HDC_KINGS} Pe5-IV`, 'w - d6-IV', 'en-passant-unexplained', ['d6-IV']],
  ['hdc', `${HDC_KINGS} pd5-IV nd7-IV`, 'w - d6-IV', 'en-passant-unexplained', ['d6-IV']],
  ['raumschach', 'KAa1 kEe5 pCc2', 'w - Cc3', 'en-passant-unexplained', ['Cc3']],
])('%s refuses %s %s: %s', (id, pieces, fields, reason, cells) => {
  const error = refusalOf(() => rewritten(id, fenOf(id, pieces, fields)));
  expect(error).toMatchObject({ code: 'illegal-position', details: { reason, cells } });
  for (const cell of cells) expect(error.message).toContain(cell);
});

test('any amount of material is allowed', () => {
  const { hdc } = VARIANTS;
  const queens = tablesOf(hdc)
    .cells.map((cell) => writeCell(hdc, cell))
    .filter((name) => /^.[135]/.test(name) && name !== 'a1-I');
  const shield = 'g8-VIII h7-VIII g7-VIII h8-VII g8-VII h7-VII g7-VII'.split(' ');
  const fen = fenOf(
    'hdc',
    [
      'Ka1-I kh8-VIII',
      ...queens.map((name) => `Q${name}`),
      ...shield.map((name) => `r${name}`),
    ].join(' '),
  );
  expect(rewritten('hdc', fen)).toBe(fen);
  expect(legalMoves(parsePosition(hdc, fen)).length).toBeGreaterThan(2000);
});

test.each(Object.values(VARIANTS))(
  'positions of random $id games read back as written',
  (variant) => {
    for (let seed = 1; seed <= 4; seed++) {
      for (const { position, legal } of randomGame(variant, seed, 80)) {
        const fen = writePosition(position);
        const copy = parsePosition(variant, fen);
        expect([writePosition(copy), copy.hashLow, copy.hashHigh]).toEqual([
          fen,
          position.hashLow,
          position.hashHigh,
        ]);
        expect(legalMoves(copy).sort().join()).toBe(legal.toSorted().join());
      }
    }
  },
);
