import { describe, expect, it } from 'vitest';
import { parsePosition } from '../notation/position.ts';
import { randomFractions } from '../rules/random.ts';
import { VARIANTS } from '../variants/built-in.ts';
import { ProofTable } from './proof-table.ts';
import { Prover } from './prover.ts';
import { solveMate } from './solve-mate.ts';
import { runToEnd } from './task.ts';
import { takeCensus } from './testing/endings.ts';
import { fenOf, randomFen } from './testing/positions.ts';

const variant = VARIANTS.raumschach;

it('proves the same with a table that is always full as with a roomy one', () => {
  const random = randomFractions(11);
  const shared = new ProofTable(16);
  const verdicts = Array.from({ length: 12 }, () => {
    const position = parsePosition(variant, randomFen('raumschach', 'KQkp', random));
    const [cramped, roomy] = [new ProofTable(1), shared].map((table) =>
      [3, 1, 2].map((moves) => runToEnd(new Prover(position, table, 3).forcesMate(moves))),
    );
    expect(cramped).toEqual(roomy);
    return roomy[0];
  });
  expect(new Set(verdicts)).toEqual(new Set([true, false]));
});

// The figures come from exhaustive retrograde searches. bench/solver-endings.ts has the slow ones.
describe('endings against a bare king', () => {
  it('counts the 1,217,768 positions of king and queen, of which some are mate in 1', () => {
    const { legal, won } = takeCensus({ variant, force: ['queen'], maxMoves: 1 });
    expect(legal).toBe(1_217_768);
    expect(won).toBeGreaterThan(0);
  });

  it.each(['rook', 'bishop', 'knight', 'unicorn'])('has no mate with one %s', (role) => {
    const { legal, won } = takeCensus({ variant, force: [role], maxMoves: 1 });
    expect(legal).toBeGreaterThan(1_000_000);
    expect(won).toBe(0);
  });

  it('wins with king and queen within 8 moves', async () => {
    const fen = fenOf('raumschach', 'KCc3 QBb4 kAa1');
    expect((await solveMate({ variant: 'raumschach', fen, maxMoves: 8 })).mateIn).not.toBeNull();
  });

  it('finds mates with two knights, but in very few positions', () => {
    const force = ['knight', 'knight'];
    const { legal, won } = takeCensus({ variant, force, maxMoves: 1, sample: 0.02 });
    expect(won).toBeGreaterThan(0);
    expect((100 * won) / legal).toBeLessThan(0.02);
  });
});
