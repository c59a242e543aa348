import { describe, expect, test } from 'vitest';
import { VARIANTS } from '../variants/built-in.ts';
import { parseMove } from './parse-move.ts';
import { parsePosition, writePosition } from './position.ts';
import { fenOf, refusalOf } from './testing/helpers.ts';
import { writeUci } from './write-move.ts';

const at = (id, pieces, fields) => parsePosition(VARIANTS[id], pieces && fenOf(id, pieces, fields));
const read = (position, text) => writeUci(position.variant, parseMove(position, text));

function refuse(position, text) {
  const before = writePosition(position);
  const error = refusalOf(() => parseMove(position, text));
  expect(writePosition(position)).toBe(before);
  return error;
}

const KINGS = 'Ke1-IV ke8-IV';
const raumschach = at('raumschach');
const hdc = at('hdc');
const promoting = at('raumschach', 'KAa1 kEe4 PAc4');
const castling = at('hdc', 'Ke1-IV ka7-VII Ra1-IV Rh1-IV Re1-I Re1-VIII', 'w KQLU -');

describe.each([
  [
    'Ab1Cb2',
    raumschach,
    [
      'NAb1-Cb2',
      'Ab1-Cb2',
      'NAb1Cb2',
      'NCb2',
      'NbCb2',
      'N1Cb2',
      'NACb2',
      'Nb1Cb2',
      'NAbCb2',
      'NA1Cb2',
      'nab1-cb2',
      'AB1CB2',
      ' N Ab1 - Cb2 ',
    ],
  ],
  ['Ab1Cb2', raumschach, [...'-‐‑‒–—−x×:X'].map((separator) => `NAb1${separator}Cb2`)],
  [
    'Ab1Cb2',
    raumschach,
    ['+', '#', '†', '††', '†††', '≡', '!?', '+!!', '⁈', ' e.p.', 'ep'].map(
      (mark) => `NAb1-Cb2${mark}`,
    ),
  ],
  ['Ab1Cb2', raumschach, ['♘Ab1–Cb2', '♞Cb2', '♘\ufe0eAb1Cb2', 'ＮＣｂ２']],
  ['Bc2Bc3', raumschach, ['Bc3', 'bc3', 'PBc3', '♙Bc2-Bc3', 'cBc3']],
  ['Bb1Cc2', raumschach, ['UBb1-Cc2', '♘Bb1-Cc2', '🦄Bb1-Cc2', '\ue001Bb1-Cc2']],
  ['Ac4Ac5u', promoting, ['Ac5=U', 'Ac5U', 'Ac5(U)', 'Ac4Ac5u', 'Ac5=🦄', 'Ac5=U+']],
  ['Ac4Ac5q', promoting, ['Ac5=♕', 'Ac5(Q)†']],
  ['d2-IVd4-IV', hdc, ['D4–IV', 'd4-IV', 'd4IV', 'd4-iv', 'D2-IV - D4-IV', 'd2-IVd4-IV', 'd4-Ⅳ']],
  ['g1-IVf3-IV', hdc, ['Ngf3-IV', 'Ng1f3-IV', 'Ng1-IV-f3-IV', 'NIVf3-IV', '♘f3–IV']],
  ['e1-IVg1-IV', castling, ['O-O', '0-0', 'o–o', 'OO', 'Kg1-IV', 'O-O+']],
  ['e1-IVe1-VI', castling, ['O-O-Oz', '0-0-0z', '0–0–0Z']],
])('%s', (uci, position, spellings) => {
  test.each(spellings)('may be typed %s', (text) => expect(read(position, text)).toBe(uci));
});

test('letter case tells a duke from a pawn, and is ignored only if nothing fits', () => {
  const both = at('hdc', `${KINGS} Pd4-IV Da5-IV pe5-IV`);
  expect([read(both, 'dxe5-IV'), read(both, 'Dxe5-IV')]).toEqual(['d4-IVe5-IV', 'a5-IVe5-IV']);
  expect(read(at('hdc', `${KINGS} Pd4-IV pe5-IV`), 'Dxe5-IV')).toBe('d4-IVe5-IV');
  expect(read(at('hdc', `${KINGS} Da5-IV pe5-IV`), 'dxe5-IV')).toBe('a5-IVe5-IV');
});

test('an illegal move from Bc2 does not turn into a bishop move from c2', () => {
  const position = at('raumschach', 'KAa1 kEe5 PBc2 BAc2');
  expect(refuse(position, 'Bc2-Ae4').details).toMatchObject({ reason: 'unreachable', from: 'Bc2' });
});

test('several fitting moves are listed', () => {
  expect(refuse(raumschach, 'NAc3')).toMatchObject({
    code: 'ambiguous-move',
    message: 'Ambiguous move NAc3: write NAb1-Ac3 or NAd1-Ac3',
    details: { cells: ['Ab1', 'Ad1'], candidates: ['NAb1-Ac3', 'NAd1-Ac3'] },
  });
});

test('a missing promotion lists the choices', () => {
  const { code, details } = refuse(promoting, 'Ac5');
  expect(code).toBe('missing-promotion');
  expect(details.candidates).toEqual([...'QRBNU'].map((letter) => `Ac4-Ac5=${letter}`));
});

test.each([
  ['RAb1-Cb2', 'wrong-piece', 'the piece on Ab1 is not a rook', raumschach],
  ['♗Bb1-Cc2', 'wrong-piece', 'the piece on Bb1 is not a bishop', raumschach],
  ['Cc3-Cc4', 'no-piece', 'there is no piece on Cc3', raumschach],
  ['Ea4-Ea3', 'wrong-side', "the piece on Ea4 is not White's", raumschach],
  ['NAb1-Ab3', 'unreachable', 'a knight does not move from Ab1 to Ab3', raumschach],
  ['NEe5', 'no-such-move', 'no such knight can move to Ee5', raumschach],
  ['RAa1-Aa2', 'own-piece', 'Aa2 holds a piece of the same side', raumschach],
  ['RAa1-Aa4', 'blocked', 'blocked on Aa2', raumschach],
  ['Aa2xAb3', 'nothing-to-capture', 'Ab3 is empty', raumschach],
  ['Aa3=Q', 'bad-promotion', 'cannot promote to a queen', raumschach],
  ['Ac5=K', 'bad-promotion', 'cannot promote to a king', promoting],
  ['Ac5=D', 'bad-promotion', 'cannot promote to a duke', promoting],
  [
    'RCc1',
    'king-in-check',
    'leaves the king in check from Ee5',
    at('raumschach', 'KAa1 RCc3 uEe5 kEa5'),
  ],
  ['O-O', 'no-castling-right', 'no right to castle', raumschach],
  ['O-O', 'no-castling-right', 'no right to castle', at('hdc', `${KINGS} Rh1-IV`)],
  ['O-O', 'blocked', 'blocked on f1-IV', hdc],
  ['O-O', 'castling-through-check', 'from f5-IV', at('hdc', `${KINGS} Rh1-IV rf5-IV`, 'w K -')],
])('%s is illegal: %s', (text, reason, cause, position) => {
  const error = refuse(position, text);
  expect(error).toMatchObject({ code: 'illegal-move', details: { reason, input: text } });
  expect(error.message).toContain(cause);
});

test.each([
  '',
  'e4',
  'e4-IV',
  'Af3',
  'XAb1-Cb2',
  'Aa3 Ee3 Aa4',
  'Aa3'.repeat(100_000),
  undefined,
  7,
])('text %# is not a move', (text) => {
  const error = refuse(raumschach, text);
  expect(error.code).toBe('unreadable-move');
  expect(error.message.length).toBeLessThan(150);
});
