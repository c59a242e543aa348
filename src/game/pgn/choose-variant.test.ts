import { expect, test } from 'vitest';
import { fenOf } from '../../notation/testing/helpers.ts';
import { readOne } from '../testing/helpers.ts';
import { readGames } from './read.ts';

const EITHER = '1. Aa3 Ee3';
const CLASSIC_ONLY = '1. Aa3 Ee3 2. UBe1-Cd2';
const RULEBOOK_ONLY = '1. Aa3 Ee3 2. UBd1-Cc2';
/** Legal under both rule sets, but mate only under Classic. */
const MATE_IN_CLASSIC = '1. NAd1-Cc1 QDc5-Cb4 2. QBc1-Ad1 QCb4xAb2';

const tagged = (tag, moves) => (tag === undefined ? moves : `[Variant "${tag}"]\n${moves}`);

test.each([
  ['raumschach-classic', EITHER, 'raumschach-classic', undefined],
  ['Raumschach-Normal-Form', EITHER, 'raumschach-classic', undefined],
  ['Raumschach Classic', EITHER, 'raumschach-classic', undefined],
  ['HyperDimension Chess', '1. e4-IV', 'hdc', undefined],
  [undefined, '1. e4-IV', 'hdc', 'cell-names'],
  ['?', '1. e4-IV', 'hdc', 'cell-names'],
  [undefined, EITHER, 'raumschach', 'default'],
  ['Raumschach', EITHER, 'raumschach', 'default'],
  [undefined, RULEBOOK_ONLY, 'raumschach', 'only-fit'],
  [undefined, CLASSIC_ONLY, 'raumschach-classic', 'only-fit'],
  [' RAUMSCHACH ', CLASSIC_ONLY, 'raumschach-classic', 'only-fit'],
  [undefined, `${EITHER} 2. Aa4 (2. UBe1-Cd2)`, 'raumschach-classic', 'only-fit'],
  [undefined, `[FEN "${fenOf('raumschach', 'KAa1 kEe4 PAc5')}"]`, 'raumschach-classic', 'only-fit'],
  [undefined, `${MATE_IN_CLASSIC}#`, 'raumschach-classic', 'mate-marks'],
  ['Raumschach', `${MATE_IN_CLASSIC}†††`, 'raumschach-classic', 'mate-marks'],
  [undefined, `${MATE_IN_CLASSIC}+`, 'raumschach', 'default'],
])('tag %j with %s is %s', (tag, moves, variant, reason) => {
  const { game, notices } = readOne(tagged(tag, moves));
  expect(game.variant).toBe(variant);
  expect(notices.map(({ details }) => details)).toEqual(reason ? [{ variant, reason }] : []);
});

test('a tag that is exactly an id is final', () => {
  const [{ error }] = readGames(tagged('raumschach', CLASSIC_ONLY));
  expect(error.details.input).toBe('UBe1-Cd2');
  expect(error.details.assumedVariant).toBeUndefined();
});

test.each([
  [CLASSIC_ONLY, 'raumschach-classic'],
  [RULEBOOK_ONLY, 'raumschach'],
])('if neither replays %s, the error is from %s, which got further', (moves, assumedVariant) => {
  const [{ error }] = readGames(`${moves} Aa1`);
  expect(error.details).toMatchObject({ input: 'Aa1', side: 'black', assumedVariant });
  expect(error.message).toContain(`(assumed ${assumedVariant})`);
});

test.each(['raumschach', 'hdc', 'Atomic', undefined])('the option overrides the tag %j', (tag) => {
  const { game, notices } = readOne(tagged(tag, CLASSIC_ONLY), { variant: 'raumschach-classic' });
  expect([game.variant, notices]).toEqual(['raumschach-classic', []]);
});
