import { expect, it } from 'vitest';
import { FLAT_CHESS, MENAGERIE } from '../notation/testing/rule-sets.ts';
import { countMen, readMen, writeMen } from './men.ts';
import { Snapshot } from './snapshot.ts';

const LIST = 'White KAc1 REa2 NDd2 PBb2, Black KCa1';

it.each(['raumschach', 'hdc', FLAT_CHESS, MENAGERIE])(
  'reads start %# back from its list',
  (variant) => {
    const start = Snapshot.fromFen(variant);
    expect(readMen(variant, writeMen(start)).fen()).toBe(start.fen());
  },
);

it.each([
  'white: kac1, rea2, ndd2, bb2; black: kca1.',
  '“Weiß KAc1 REa2 SDd2 Bb2 (4)\r\nSchwarz\u00a0KCa1 (1)”',
  'Weiß: KAc1, TEa2, SDd2, BBb2; Schwarz: KCa1',
  'Black KCa1 White PBb2 NDd2 REa2 KAc1 (4+1)',
])('reads %j', (text) => {
  const snapshot = readMen('raumschach', text);
  expect([writeMen(snapshot), countMen(snapshot)]).toEqual([LIST, '4+1']);
});

it.each([
  ['raumschach', 'Weiß DAa1 LAb1 EAc1, Schwarz BEa4', 'White QAa1 UAc1 BAb1, Black PEa4'],
  ['raumschach', 'Weiß KAa1 BAb1', 'White KAa1 BAb1, Black'],
  ['raumschach', 'White SAa1 BAb1', 'White BAb1 NAa1, Black'],
  ['hdc', 'Weiß Da1-I', 'White Da1-I, Black'],
  ['hdc', 'Weiß Da1-I Tb1-I', 'White Qa1-I Rb1-I, Black'],
])('takes German letters only where it must: %s, %s', (variant, text, own) => {
  expect(readMen(variant, text).fen()).toBe(readMen(variant, own).fen());
});

it('takes the turn from the list before the one given', () => {
  expect(readMen('raumschach', LIST, 'black').turn).toBe('black');
  expect(readMen('raumschach', `${LIST}, White to move`, 'black').turn).toBe('white');
});

it.each([
  ['KAc1', 'no-side'],
  ['White DAc1', 'man'],
  ['White KAf1', 'man'],
  ['White KAc1, Black KAc1', 'cell-twice'],
])('refuses %s', (text, reason) => {
  expect(() => readMen('raumschach', text)).toThrow(
    expect.objectContaining({ code: 'invalid-men', details: expect.objectContaining({ reason }) }),
  );
});

it.each([
  [
    'raumschach',
    'White KAc1 REa2Eb2 Ba2Bb2, Black KCa1QDd4',
    'White KAc1 REa2 REb2 PBa2 PBb2, Black KCa1 QDd4',
  ],
  ['hdc', 'White Ka1-I Rb1-IIc1-VIII, Black Kh8-I', 'White Ka1-I Rb1-II Rc1-VIII, Black Kh8-I'],
  [
    FLAT_CHESS,
    'Weiß Ke1 Ta1h1 Ba2b2, Schwarz Ke8',
    'White Ke1-I Ra1-I Rh1-I Pa2-I Pb2-I, Black Ke8-I',
  ],
])('reads men that are run together (%#)', (variant, text, written) => {
  expect(writeMen(readMen(variant, text))).toBe(written);
});
