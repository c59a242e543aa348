import { describe, expect, it } from 'vitest';
import { Game } from '../game/game.ts';
import { parsePosition } from '../notation/position.ts';
import { randomFractions } from '../rules/random.ts';
import { figuresOf } from '../tables/figures.ts';
import { armyNamed } from '../tables/material.ts';
import { probe } from '../tables/probe.ts';
import { provideTables } from '../tables/provide.ts';
import { Tablebase } from '../tables/tablebase.ts';
import { VARIANTS } from '../variants/built-in.ts';
import { ProofTable } from './proof-table.ts';
import { Prover } from './prover.ts';
import { solveMate } from './solve-mate.ts';
import { runToEnd } from './task.ts';
import { takeCensus } from './testing/endings.ts';
import { randomFen } from './testing/positions.ts';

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

// The figures come from exhaustive retrograde searches.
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

  it('wins with king and queen within 8 moves, on the very move that the table names', async () => {
    const tablebase = new Tablebase(variant);
    const { legal, won, longest } = figuresOf(
      await provideTables(tablebase, armyNamed(variant, 'Q')),
    );
    expect([won, longest]).toEqual([legal, 8]);

    const random = randomFractions(2);
    const lengths = new Set();
    for (let count = 0; count < 5; count++) {
      const fen = randomFen('raumschach', 'KQk', random);
      const solution = await solveMate({ variant: 'raumschach', fen, maxMoves: 8 });
      const { mateIn, moves } = await probe(tablebase, parsePosition(variant, fen));
      const quickest = moves.filter((move) => move.result === 'win' && move.mateIn === mateIn);
      expect(solution, fen).toMatchObject({
        mateIn,
        keys: quickest.map(({ move }) => move).sort(),
      });
      const game = new Game('raumschach', { fen });
      const line = [solution.keys[0]];
      for (let left = solution.mateIn - 1; left > 0; left--) {
        const [stubborn] = (await solution.expand(line)).defences;
        expect(stubborn.mateIn, fen).toBe(left);
        line.push(stubborn.move, stubborn.keys[0]);
      }
      for (const move of line) game.play(move);
      expect(game.outcome(), fen).toEqual({ winner: 'white', reason: 'checkmate' });
      lengths.add(solution.mateIn);
    }
    expect(Math.max(...lengths)).toBeGreaterThanOrEqual(3);
  });

  it('finds mates with two knights, but in very few positions', () => {
    const force = ['knight', 'knight'];
    const { legal, won } = takeCensus({ variant, force, maxMoves: 1, sample: 0.02 });
    expect(won).toBeGreaterThan(0);
    expect((100 * won) / legal).toBeLessThan(0.02);
  });
});
