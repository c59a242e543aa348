import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,tools,docs}/**/*.test.{ts,tsx}'],
    // Endgame tables that the developer has built must not change what the engine plays.
    env: { TRIAGONAL_TABLES: '.cache/no-tables' },
    maxWorkers: '100%',
    // Only a guard against hangs: no test asserts a speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
