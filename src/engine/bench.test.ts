import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { bench } from './bench.ts';
import { loadNetwork } from './network-supply.ts';

// A change that is not meant to alter the search must leave these as they are.
test.each([
  ['the networks', (id) => loadNetwork(id, readFile), 225123],
  ['the hand-written evaluation', async () => undefined, 188681],
])('with %s, the bench searches the same tree as ever', async (_, networkOf, expected) => {
  let total = 0;
  for await (const { nodes } of bench(networkOf)) total += nodes;
  expect(total).toBe(expected);
});
