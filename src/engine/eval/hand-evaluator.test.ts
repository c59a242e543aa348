import { expect, test } from 'vitest';
import { parsePosition } from '../../notation/position.ts';
import { randomGame } from '../../rules/testing/random-games.ts';
import { fenOf } from '../../solver/testing/positions.ts';
import { VARIANTS } from '../../variants/built-in.ts';
import { Evaluators } from '../evaluators.ts';
import { withSidesSwapped } from '../testing/sides-swapped.ts';
import { WON_ENDING } from './endings.ts';
import { FEATURE_GROUPS } from './features.ts';
import { weightsOf } from './weights.ts';

test.each(Object.values(VARIANTS))(
  '$id is judged alike for both sides, whatever was judged before',
  (variant) => {
    const evaluator = new Evaluators(variant).hand;
    const other = new Evaluators(variant).hand;
    for (const { position } of randomGame(variant, 7, 200)) {
      if (position.inCheck()) continue;
      const swapped = withSidesSwapped(position);
      expect(evaluator.evaluate(position)).toBe(other.evaluate(swapped));
    }
  },
);

test.each(Object.values(VARIANTS))(
  'the weights of $id were fitted to the present features',
  (variant) => {
    const weights = weightsOf(variant);
    const sizes = (byGroup) =>
      Object.entries(byGroup).map(([name, values]) => [name, values.length]);
    const expected = FEATURE_GROUPS.map(({ name, size }) => [name, size]);
    expect([sizes(weights.opening), sizes(weights.ending)]).toEqual([expected, expected]);
  },
);

test.each([
  ['raumschach', 'KAa1 RAb1 RAc1 kEe5', false],
  ['raumschach', 'KAa1 RAb1 RAc1 RAd1 kEe5', true],
  ['raumschach', 'KAa1 RAb1 BAc1 NAd1 UBa2 kEe5', true],
  ['hdc', 'Ka1-I Qb1-I kh8-VIII', false],
  ['hdc', 'Ka1-I Qb1-I Rc1-I kh8-VIII', true],
  ['hdc', 'Ka1-I Qb1-I Rc1-I Nd1-I kh8-VIII', true],
])('in %s, %s counts as won: %s', (id, men, isWon) => {
  const variant = VARIANTS[id];
  const position = parsePosition(variant, fenOf(id, men));
  const value = new Evaluators(variant).hand.evaluate(position);
  expect(value >= WON_ENDING).toBe(isWon);
});
