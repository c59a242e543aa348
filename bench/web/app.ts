import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from '@playwright/test';
import { findBrowser } from '../../scripts/find-browser.js';

const STARTUP_MS = 30_000;
const POLL_MS = 100;

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

export async function waitUntilUp(url: string): Promise<void> {
  for (let waited = 0; waited < STARTUP_MS; waited += POLL_MS) {
    const response = await fetch(url).catch(() => undefined);
    if (response?.ok) return;
    await sleep(POLL_MS);
  }
  throw new Error(`Nothing answers at ${url}`);
}

/** Runs a measurement in a page of its own, with an empty cache and no stored settings. */
export type InPage = <T>(measure: (page: Page) => Promise<T>) => Promise<T>;

/** Serves the built app on loopback for as long as `use` takes. */
export async function withServer(use: (baseURL: string) => Promise<void>): Promise<void> {
  const port = await freePort();
  const baseURL = `http://127.0.0.1:${port}`;
  const server = spawn(
    process.execPath,
    [
      'dist/cli.js',
      'serve',
      '--port',
      String(port),
      '--database',
      ':memory:',
      '--log-level',
      'warn',
    ],
    { stdio: ['ignore', 'ignore', 'inherit'] },
  );
  try {
    await waitUntilUp(`${baseURL}/healthz`);
    await use(baseURL);
  } finally {
    server.kill();
  }
}

/** The same, with a browser. */
export async function withApp(use: (inPage: InPage) => Promise<void>): Promise<void> {
  const browser = await chromium.launch({
    executablePath: findBrowser(),
    args: ['--enable-unsafe-swiftshader'],
  });
  await withServer((baseURL) =>
    use(async (measure) => {
      const page = await browser.newPage({
        baseURL,
        viewport: { width: 1440, height: 900 },
        locale: 'en-GB',
        serviceWorkers: 'block',
      });
      return measure(page).finally(() => page.close());
    }),
  ).finally(() => browser.close());
}
