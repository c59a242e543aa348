import { expect, test } from 'vitest';
import { randomFractions } from '../rules/random.ts';
import { changesBetween, withChanges } from './changes.ts';

const overTheWire = (value) => JSON.parse(JSON.stringify(value));

test('changes turn any value into any other, and leave the first alone', () => {
  const random = randomFractions(1);
  const pick = (values) => values[Math.floor(random() * values.length)];
  const some = (depth) => {
    const kind = depth === 0 ? 'plain' : pick(['plain', 'list', 'object', 'object']);
    if (kind === 'plain') return pick([0, 1, '', 'a', false, null]);
    if (kind === 'list') return Array.from({ length: pick([0, 1, 2, 3]) }, () => some(depth - 1));
    return { a: some(depth - 1), [pick(['b', 'c'])]: pick([undefined, some(depth - 1)]) };
  };
  for (let run = 0; run < 2000; run++) {
    const [before, after] = [some(3), some(3)];
    const held = overTheWire(before);
    expect(withChanges(held, overTheWire(changesBetween(before, after)))).toStrictEqual(
      overTheWire(after),
    );
    expect(held).toStrictEqual(overTheWire(before));
  }
});
