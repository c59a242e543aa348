import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parsePosition } from '../notation/position.ts';
import { writeUci } from '../notation/write-move.ts';
import { VARIANTS } from '../variants/built-in.ts';
import { givesCheck } from './gives-check.ts';
import { isLegal } from './is-legal.ts';
import { DOUBLE_STEP, fromOf, kindOf, MAX_MOVES, toOf } from './move.ts';
import { generateMoves, legalMoves, NOISY, QUIET } from './movegen.ts';
import { listStart } from './placement.ts';
import { Position } from './position.ts';
import { findSetupProblem } from './setup.ts';
import { naiveMoves } from './testing/naive-rules.ts';
import { PERFT_CASES } from './testing/perft-cases.ts';
import { randomGame } from './testing/random-games.ts';

const bytes = (array) => Buffer.from(array.buffer).toString('latin1');

function stateOf(position) {
  const { turn, castlingRights, enPassant, halfmoves, hashLow, hashHigh, moveNumber } = position;
  const arrays = [position.board, position.pawnCover, position.counts].map(bytes);
  return [
    turn,
    castlingRights,
    enPassant,
    halfmoves,
    hashLow,
    hashHigh,
    moveNumber,
    ...arrays,
  ].join();
}

function listsOf(position) {
  return Array.from(position.listEnds, (end, list) =>
    position.lists.subarray(listStart(list), end).join(),
  ).join(';');
}

describe.each(Object.values(VARIANTS))('over random games of $id', (variant) => {
  const starts = PERFT_CASES.filter((row) => row.variant === variant.id).map(({ fen }) => fen);

  /** One seeded game from each counted position, which between them hold every special move. */
  function forEachStep(plies, check) {
    for (const [index, fen] of starts.entries()) {
      const property = fc.property(fc.noShrink(fc.integer()), (seed) => {
        for (const step of randomGame(variant, seed, plies, fen)) check(step);
      });
      fc.assert(property, { seed: index, numRuns: 1 });
    }
  }

  test('unmake restores everything, the order of the piece lists too', () => {
    forEachStep(12, ({ position, legal }) => {
      const before = stateOf(position) + listsOf(position);
      const spoiling = legal.filter((move) => {
        position.make(move);
        position.unmake();
        return stateOf(position) + listsOf(position) !== before;
      });
      expect(spoiling).toEqual([]);
    });
  });

  test('the hash and all else that is kept in step equal those of a fresh position', () => {
    forEachStep(150, ({ position }) => {
      const setup = position.toSetup();
      expect(findSetupProblem(setup)).toBeUndefined();
      expect(stateOf(position) === stateOf(new Position(setup))).toBe(true);
    });
  });

  test('the generator agrees with the naive one', () => {
    let skipped = 0;
    forEachStep(variant.size === 5 ? 40 : 10, ({ position, legal, move }) => {
      // The naive rules are told of every double step, whether or not a capture is legal.
      const setup = {
        ...position.toSetup(),
        ...(position.ply > 0 && skipped && { enPassant: skipped }),
      };
      expect(legal.map((code) => writeUci(variant, code)).sort()).toEqual(naiveMoves(setup));
      skipped = kindOf(move) === DOUBLE_STEP ? (fromOf(move) + toOf(move)) / 2 : 0;
    });
  });

  test('noisy and quiet moves together are all moves', () => {
    const out = new Int32Array(2 * MAX_MOVES);
    forEachStep(60, ({ position, legal }) => {
      const end = generateMoves(position, out, generateMoves(position, out, 0, NOISY), QUIET);
      expect(out.subarray(0, end).sort().join()).toBe(Int32Array.from(legal).sort().join());
    });
  });

  test('givesCheck foresees what making the move shows', () => {
    forEachStep(60, ({ position, legal }) => {
      const misjudged = legal.filter((move) => {
        const foreseen = givesCheck(position, move);
        position.make(move);
        const checks = position.inCheck();
        position.unmake();
        return foreseen !== checks;
      });
      expect(misjudged).toEqual([]);
    });
  });

  test('isLegal tells which moves of earlier positions are legal now', () => {
    let earlier = [];
    forEachStep(60, ({ position, legal }) => {
      earlier = [...legal, ...earlier].slice(0, 800);
      const now = new Set(legal);
      expect(earlier.filter((move) => isLegal(position, move) !== now.has(move))).toEqual([]);
    });
  });
});

test('a board crowded with queens has room for all its moves', () => {
  const queens = 'Q1Q1Q1Q1/8/1Q1Q1Q1Q/8/Q1Q1Q1Q1/8/1Q1Q1Q1Q/8';
  const empty = '8/8/8/8/8/8/8/8';
  const levels = [
    'kn6/nn6/8/8/8/8/8/8',
    'nn6/nn6/8/8/8/8/8/8',
    queens,
    empty,
    queens,
    empty,
    queens,
    '8/8/8/8/8/8/8/7K',
  ];
  const position = parsePosition(VARIANTS.hdc, `${levels.join('|')} w - -`);
  const moves = legalMoves(position).map((move) => writeUci(VARIANTS.hdc, move));
  expect(moves).toHaveLength(1903);
  expect(moves.sort()).toEqual(naiveMoves(position.toSetup()));
});
