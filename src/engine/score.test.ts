import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { parsePosition } from '../notation/position.ts';
import { randomGame } from '../rules/testing/random-games.ts';
import { VARIANT_IDS, VARIANTS } from '../variants/built-in.ts';
import { loadNetwork } from './network-supply.ts';
import { winningChance } from './score.ts';
import { wdlOf } from './score-curve.ts';
import { allocateHash } from './search/hash-table.ts';
import { Searcher } from './searcher.ts';

test.each(VARIANT_IDS)('in %s, +1.00 is three points in four', (id) => {
  expect(winningChance(id, { cp: 100 })).toBeCloseTo(0.75);
  for (const { position } of randomGame(VARIANTS[id], 1, 200))
    for (const cp of [-900, -100, -7, 0, 30, 100, 250]) {
      const [wins, draws, losses] = wdlOf(position, { cp });
      expect(Math.min(wins, draws, losses)).toBeGreaterThanOrEqual(0);
      expect((wins + draws / 2) / 1000).toBeCloseTo(winningChance(id, { cp }));
    }
  expect(wdlOf(parsePosition(VARIANTS[id]), { mate: -3 })).toEqual([0, 0, 1000]);
});

test('a symmetrical opening reads near zero, without swinging from depth to depth', async () => {
  const scores = [];
  new Searcher({ hash: allocateHash(1, false) }).search(
    { variant: 'hdc', moves: ['e4-IV', 'e5-IV'], depth: 7 },
    {
      network: await loadNetwork('hdc', readFile),
      onReport: ({ lines }) => scores.push(lines[0].score.cp),
    },
  );
  const settled = scores.slice(3);
  expect(settled).toHaveLength(4);
  expect(Math.max(...settled.map(Math.abs))).toBeLessThan(35);
  expect(Math.max(...settled) - Math.min(...settled)).toBeLessThan(15);
});
