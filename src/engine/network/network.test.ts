import { readFile } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { parsePosition, positionOf } from '../../notation/position.ts';
import { CASTLING, EN_PASSANT, kindOf, promotionOf } from '../../rules/move.ts';
import { randomFractions } from '../../rules/random.ts';
import { arrange } from '../../rules/testing/arrange.ts';
import { randomGame } from '../../rules/testing/random-games.ts';
import { fenOf } from '../../solver/testing/positions.ts';
import { VARIANTS } from '../../variants/built-in.ts';
import { Material } from '../eval/material.ts';
import { weightsOf } from '../eval/weights.ts';
import { loadNetwork } from '../network-supply.ts';
import { withSidesSwapped } from '../testing/sides-swapped.ts';
import { readNetwork, writeNetwork } from './file.ts';
import { Network } from './network.ts';

const LINE_PLIES = 90;
const SPECIAL_MOVES = {
  raumschach: [arrange('raumschach', 'KAa1 PAc4 kEe5 nAd5')],
  'raumschach-classic': [arrange('raumschach-classic', 'KAa1 PEc4 kAe5 nEd5')],
  hdc: [
    arrange('hdc', 'Ke1-IV Rh1-IV Pb7-IV ke8-IV pa7-IV', 'w K - 0 1'),
    arrange('hdc', 'Ke1-IV Pe5-IV ke8-IV pd5-IV', 'w - d6-IV 0 1'),
  ],
};

async function networkOf(variant) {
  const material = new Material(variant, weightsOf(variant));
  return new Network(variant, material, await loadNetwork(variant.id, readFile));
}

/** Follows random games as the search would, with a side trip and a pass at each ply. */
function follow(network, variant, fens) {
  const seen = [];
  const kinds = new Set();
  const note = (position, ply) => {
    if (!position.inCheck())
      seen.push({ setup: position.toSetup(), value: network.evaluate(position, ply) });
  };
  for (const [seed, fen] of fens.entries()) {
    for (const { position, legal, move } of randomGame(variant, seed, LINE_PLIES, fen)) {
      const { ply } = position;
      if (ply === 0) network.reset(position);
      note(position, ply);
      if (!position.inCheck()) {
        network.pushNullMove(ply);
        position.pass();
        note(position, ply + 1);
        position.unpass();
      }
      const special = legal.find((other) => kindOf(other) !== 0 && !kinds.has(kindOf(other)));
      const trip = special ?? legal.find(promotionOf) ?? legal[0];
      kinds.add(kindOf(trip)).add(promotionOf(trip) === 0 ? 'stays' : 'promotes');
      network.push(position, trip, ply);
      position.make(trip);
      note(position, ply + 1);
      position.unmake();
      network.push(position, move, ply);
    }
  }
  return { seen, kinds };
}

describe.each(Object.values(VARIANTS))('the network of $id', (variant) => {
  test('gives along a line what it gives from scratch, whatever it saw before', async () => {
    const fens = [undefined, undefined, undefined, ...SPECIAL_MOVES[variant.id]];
    const { seen, kinds } = follow(await networkOf(variant), variant, fens);
    expect(kinds).toContain('promotes');
    if (variant.id === 'hdc')
      expect([...kinds]).toEqual(expect.arrayContaining([CASTLING, EN_PASSANT]));

    const other = await networkOf(variant);
    const random = randomFractions(1);
    while (seen.length > 0) {
      const [{ setup, value }] = seen.splice(Math.floor(random() * seen.length), 1);
      const position = positionOf(setup);
      other.reset(position);
      expect(other.evaluate(position, 0)).toBe(value);
    }
  });

  test('judges alike for both sides', async () => {
    const network = await networkOf(variant);
    const judge = (position) => {
      network.reset(position);
      return network.evaluate(position, 0);
    };
    for (const { position } of randomGame(variant, 7, 200))
      if (!position.inCheck()) expect(judge(withSidesSwapped(position))).toBe(judge(position));
  });

  test('finds the start about level, and a missing queen decisive', async () => {
    const network = await networkOf(variant);
    const [level, behind] = [variant.start, variant.start.replace('Q', '1')].map((fen) => {
      const position = parsePosition(variant, fen);
      network.reset(position);
      return network.evaluate(position, 0);
    });
    expect(Math.abs(level)).toBeLessThan(200);
    expect(behind).toBeLessThan(level - 400);
  });

  test('has a weight for each of the kernel’s, in at most 2 MB', async () => {
    const weights = await loadNetwork(variant.id, readFile);
    expect(weights.length).toBe((await networkOf(variant)).kernel.weights.length);
    expect(writeNetwork(weights).length).toBeLessThanOrEqual(2_000_000);
  });
});

test('a composed army is left to the hand-written evaluation', async () => {
  const variant = VARIANTS.raumschach;
  const network = await networkOf(variant);
  const knows = (men) => network.knows(parsePosition(variant, fenOf(variant.id, men)));
  expect(knows('KAa1 QAb1 QAb2 QAc1 QAc2 kEe4 pEa4')).toBe(true);
  expect(knows('KAa1 QAb1 QAb2 QAc1 QAc2 QAd1 kEe4 pEa4')).toBe(false);
});

test('a file reads back, unless it is cut short, altered or something else', () => {
  const weights = Int16Array.of(1, -2, 300, -32768);
  const file = writeNetwork(weights);
  expect(readNetwork(file)).toEqual(weights);
  const page = new TextEncoder().encode('<!doctype html><title>Not found</title>');
  for (const bad of [file.slice(0, -2), file.slice(0, 5), file.with(18, 7), file.with(4, 9), page])
    expect(() => readNetwork(bad)).toThrow('damaged');
});
