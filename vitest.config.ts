import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,tools,docs}/**/*.test.{ts,tsx}'],
    maxWorkers: '100%',
    // Only a guard against hangs: no test asserts a speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
