import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseMove } from '../notation/parse-move.ts';
import { parsePosition } from '../notation/position.ts';
import { writeSan, writeUci } from '../notation/write-move.ts';
import { VARIANTS } from '../variants/built-in.ts';
import { givesCheck } from './gives-check.ts';
import { isLegal } from './is-legal.ts';
import { DOUBLE_STEP, fromOf, kindOf, MAX_MOVES, toOf } from './move.ts';
import { generateMoves, legalMoves, NOISY, QUIET } from './movegen.ts';
import { listStart } from './placement.ts';
import { Position } from './position.ts';
import { naiveMoves } from './testing/naive-rules.ts';
import { PERFT_CASES } from './testing/perft-cases.ts';
import { chosenGame } from './testing/random-games.ts';
import { randomRules } from './testing/random-rules.ts';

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

/** Each built-in rule set from its counted positions, which between them hold every special move. */
const SOURCES = [
  ...Object.values(VARIANTS).map((variant) => ({
    name: variant.id,
    starts: fc
      .constantFrom(...PERFT_CASES.filter((row) => row.variant === variant.id))
      .map(({ fen }) => ({ variant, fen })),
    numRuns: variant.size === 5 ? 8 : 4,
  })),
  {
    name: 'random rule sets',
    starts: fc.nat().map((seed) => ({ variant: randomRules(seed), fen: undefined })),
    numRuns: 30,
  },
];

describe.each(SOURCES)('over random games of $name', ({ name, starts, numRuns }) => {
  /**
   * A game is a list of choices, so a failure shrinks to the shortest game that shows it.
   * `createCheck` is called for each game.
   */
  function forEachStep(plies, createCheck) {
    const choices = fc.array(fc.nat(), { maxLength: plies, size: 'max' });
    const property = fc.property(starts, choices, ({ variant, fen }, chosen) => {
      const check = createCheck();
      for (const step of chosenGame(variant, chosen, fen)) check(step);
    });
    fc.assert(property, { seed: 1907, numRuns });
  }

  test('unmake restores everything, the order of the piece lists too', () => {
    forEachStep(12, () => ({ position, legal }) => {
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
    forEachStep(150, () => ({ position }) => {
      const fresh = Position.fromSetup(position.toSetup());
      expect(fresh).toBeInstanceOf(Position);
      expect(stateOf(position) === stateOf(fresh)).toBe(true);
    });
  });

  test('the generator agrees with the naive one', () => {
    forEachStep(name === 'hdc' ? 12 : 50, () => {
      let skipped = 0;
      return ({ position, legal, move }) => {
        // The naive rules are told of every double step, whether or not a capture is legal.
        const setup = { ...position.toSetup(), ...(skipped && { enPassant: skipped }) };
        const generated = legal.map((code) => writeUci(position.variant, code));
        expect(generated.sort()).toEqual(naiveMoves(setup));
        skipped = kindOf(move) === DOUBLE_STEP ? (fromOf(move) + toOf(move)) / 2 : 0;
      };
    });
  });

  test('noisy and quiet moves together are all moves', () => {
    const out = new Int32Array(2 * MAX_MOVES);
    forEachStep(100, () => ({ position, legal }) => {
      const end = generateMoves(position, out, generateMoves(position, out, 0, NOISY), QUIET);
      expect(out.subarray(0, end).sort().join()).toBe(Int32Array.from(legal).sort().join());
    });
  });

  test('givesCheck foresees what making the move shows', () => {
    forEachStep(100, () => ({ position, legal }) => {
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
    forEachStep(100, () => {
      let earlier = [];
      return ({ position, legal }) => {
        earlier = [...legal, ...earlier].slice(0, 800);
        const now = new Set(legal);
        expect(earlier.filter((move) => isLegal(position, move) !== now.has(move))).toEqual([]);
      };
    });
  });

  test('the move played reads back from both of its forms', () => {
    forEachStep(100, () => ({ position, move }) => {
      for (const text of [writeSan(position, move), writeUci(position.variant, move)])
        expect(parseMove(position, text), text).toBe(move);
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
