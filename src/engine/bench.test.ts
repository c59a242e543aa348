import { expect, test } from 'vitest';
import { bench } from './bench.ts';

// A change that is not meant to alter the search must leave this as it is.
const NODES_SEARCHED = 188681;

test('the bench searches the same tree as ever', () => {
  expect([...bench()].reduce((total, { nodes }) => total + nodes, 0)).toBe(NODES_SEARCHED);
});
