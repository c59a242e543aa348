import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { bundleTests } from './scripts/bundle-tests.js';
import { splitTexts } from './scripts/split-texts.js';
import { testsWithStores } from './scripts/tests-with-stores.js';

const SEARCHING_TESTS = [
  'src/board/model/reading.test.ts',
  'src/engine/bench.test.ts',
  'src/engine/eval/hunt-evaluator.test.ts',
  'src/engine/first-ply.test.ts',
  'src/engine/network-supply.test.ts',
  'src/engine/network/network.test.ts',
  'src/engine/score.test.ts',
  'src/engine/search/root-search.test.ts',
  'src/engine/searcher.test.ts',
  'src/engine/strength/strength.test.ts',
  'src/engine/tables.test.ts',
  'src/engine/uci/session.test.ts',
  'src/game/pgn/mutation.test.ts',
  'src/match/match.test.ts',
  'src/rules/dead-material.test.ts',
  'src/rules/perft.test.ts',
  'src/rules/properties.test.ts',
  'src/solver/help/helper.test.ts',
  'src/solver/prover.test.ts',
  'src/solver/solve-mate.test.ts',
  'src/solver/solve-problem.test.ts',
  'src/tables/fifty-moves.test.ts',
  'src/tables/tables.test.ts',
  'src/web/features/lessons/claims.test.ts',
  'src/web/shared/debrief/findings.test.ts',
  'tools/endings/king-hunt.test.ts',
  'tools/network/network.test.ts',
  'tools/puzzles/puzzles.test.ts',
];

const WITH_STORES = testsWithStores();

export default defineConfig({
  plugins: [splitTexts, bundleTests(SEARCHING_TESTS)],
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: 'core',
          include: ['{src,tools,docs,deploy}/**/*.test.{ts,tsx}'],
          exclude: WITH_STORES,
          isolate: false,
          restoreMocks: true,
          unstubGlobals: true,
        },
      },
      // The app keeps its stores in modules, so each of these needs a process of its own.
      { extends: true, test: { name: 'stores', include: WITH_STORES } },
    ],
    unstubEnvs: true,
    // Endgame tables that the developer has built must not change what the engine plays.
    env: { TRIAGONAL_TABLES: '.cache/no-tables' },
    // The server's tests spend much of their time waiting.
    maxWorkers: Math.max(5, availableParallelism()),
    // Only a guard against hangs: no test asserts a speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
