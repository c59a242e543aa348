import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/find-browser.js';

const port = Number(process.env.E2E_PORT ?? 5126);

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  // One more than two cores, since a test spends part of its time waiting.
  workers: Number(process.env.E2E_WORKERS ?? 3),
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Only guards against hangs: no test asserts a speed.
  timeout: 240_000,
  expect: { timeout: 60_000, toPass: { timeout: 60_000 } },
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    viewport: { width: 1440, height: 900 },
    locale: 'en-GB',
    // Animations cost a fifth of the time. The tests of the board and of phones have them.
    reducedMotion: 'reduce',
    actionTimeout: 60_000,
    serviceWorkers: 'block',
    launchOptions: { executablePath: findBrowser(), args: ['--enable-unsafe-swiftshader'] },
  },
  webServer: {
    command: `node dist/cli.js serve --port ${port} --no-bots --log-level warn`,
    env: { DATABASE_URL: ':memory:' },
    url: `http://127.0.0.1:${port}/healthz`,
  },
});
