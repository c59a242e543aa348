import { spawn } from 'node:child_process';
import puppeteer from 'puppeteer-core';
import { freePort, waitUntilUp } from '../../bench/web/app.ts';

/** The little that the check needs of a browser. Selectors are CSS. */
export interface Browser {
  open(url: string): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

const WINDOW = { width: 1280, height: 800 };

/** Debian's own Firefox, which Playwright cannot drive. */
export async function openFirefox(): Promise<Browser> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: '/usr/bin/firefox-esr',
    defaultViewport: WINDOW,
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    click: (selector) => page.click(selector),
    evaluate: (expression) => page.evaluate(expression),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

/** WebKitGTK, over classic WebDriver. It needs a display, such as that of `xvfb-run`. */
export async function openWebKit(): Promise<Browser> {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore' });
  process.on('exit', () => driver.kill());
  await waitUntilUp(`http://127.0.0.1:${port}/status`);
  const call = async (method: string, path: string, body?: object) => {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  const { sessionId } = await call('POST', '', { capabilities: {} });
  const post = (path: string, body: object = {}) => call('POST', `/${sessionId}/${path}`, body);
  await post('window/rect', WINDOW);
  return {
    open: (url) => post('url', { url }),
    async click(value) {
      const [id] = Object.values(await post('element', { using: 'css selector', value }));
      await post(`element/${id}/click`);
    },
    evaluate: (expression) => post('execute/sync', { script: `return ${expression}`, args: [] }),
    screenshot: async () => Buffer.from(await call('GET', `/${sessionId}/screenshot`), 'base64'),
    close: () => call('DELETE', `/${sessionId}`).finally(() => driver.kill()),
  };
}
