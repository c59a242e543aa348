import { expect, test } from 'vitest';
import { randomGame } from '../rules/testing/random-games.ts';
import { VARIANTS } from '../variants/built-in.ts';
import { displayMove } from './cells.ts';
import { parseMove } from './parse-move.ts';
import { parsePosition } from './position.ts';
import { fenOf } from './testing/helpers.ts';
import { writeSan, writeUci } from './write-move.ts';

const KINGS = 'Ke1-IV ke8-IV';
const ROOKS = 'Ke1-IV ka7-VII Ra1-IV Rh1-IV Re1-I Re1-VIII';
const SPECIAL_MOVES = fenOf(
  'hdc',
  `${ROOKS} pd5-IV Pe5-IV Pc5-IV Pd5-V Pd5-III Pg7-II nh8-II ng8-I`,
  'w KQLU d6-IV',
);

test.each([
  ['raumschach', 'KAa1 kEe5 NAb1', 'w - -', 'Ab1Cb2', 'NAb1-Cb2'],
  ['raumschach', 'KAa1 kEe5 PAc2', 'w - -', 'Ac2Ac3', 'Ac2-Ac3'],
  ['raumschach', 'KAa1 kEc5 PAc4', 'w - -', 'Ac4Ac5q', 'Ac4-Ac5=Q+'],
  ['raumschach', 'KAa1 PAb2 kCb3 qBb3', 'b - -', 'Bb3Ab2', 'QBb3xAb2+'],
  ['raumschach', 'KAa1 PBb2 kCc3 qBb4', 'b - -', 'Bb4Bb2', 'QBb4xBb2#'],
  ['hdc', `${KINGS} Pe2-IV`, 'w - -', 'e2-IVe4-IV', 'e4-IV'],
  ['hdc', `${KINGS} Df4-I`, 'w - -', 'f4-If4-VI', 'Df4-VI'],
  ['hdc', `${KINGS} Pe5-IV pd5-IV`, 'w - d6-IV', 'e5-IVd6-IV', 'exd6-IV e.p.'],
  ['hdc', `${KINGS} Pe5-V pe5-IV`, 'w - e6-IV', 'e5-Ve6-IV', 'e5-Vxe6-IV e.p.'],
  ['hdc', 'Ke1-IV ka8-IV Pe7-IV', 'w - -', 'e7-IVe8-IVd', 'e8-IV=D+'],
  ['hdc', ROOKS, 'w KQLU -', 'e1-IVg1-IV', 'O-O'],
  ['hdc', ROOKS, 'w KQLU -', 'e1-IVc1-IV', 'O-O-O'],
  ['hdc', ROOKS, 'w KQLU -', 'e1-IVe1-II', 'O-Oz'],
  ['hdc', ROOKS, 'w KQLU -', 'e1-IVe1-VI', 'O-O-Oz'],
  ['hdc', `${KINGS} Ra3-I Rh3-I`, 'w - -', 'a3-Ic3-I', 'Rac3-I'],
  ['hdc', `${KINGS} Ra1-I Ra5-I`, 'w - -', 'a1-Ia3-I', 'R1a3-I'],
  ['hdc', `${KINGS} Ra3-I Ra3-V`, 'w - -', 'a3-Ia3-II', 'Ra3-Ia3-II'],
  ['hdc', `${KINGS} Ra3-IV Re3-IV re6-IV`, 'w - -', 'a3-IVc3-IV', 'Rc3-IV'],
])('%s, %s %s: %s is written %s', (id, pieces, fields, uci, san) => {
  const position = parsePosition(VARIANTS[id], fenOf(id, pieces, fields));
  const move = parseMove(position, uci);
  expect([writeUci(VARIANTS[id], move), writeSan(position, move)]).toEqual([uci, san]);
  expect(parseMove(position, san)).toBe(move);
});

test.each([
  ['raumschach', undefined, 120],
  ['raumschach-classic', undefined, 120],
  ['hdc', undefined, 30],
  ['hdc', SPECIAL_MOVES, 8],
])('every legal move of random %s games reads back as written (%#)', (id, fen, plies) => {
  const variant = VARIANTS[id];
  const misread = [];
  let count = 0;
  for (const seed of [1, 2]) {
    for (const { position, legal } of randomGame(variant, seed, plies, fen)) {
      for (const move of legal) {
        const san = writeSan(position, move);
        for (const text of new Set([writeUci(variant, move), san, displayMove(san)]))
          if (parseMove(position, text) !== move) misread.push(text);
        count++;
      }
    }
  }
  expect(misread).toEqual([]);
  expect(count).toBeGreaterThan(500);
});
