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
  const evaluate = (expression: string) =>
    post('execute/sync', { script: `return ${expression}`, args: [] });
  return {
    open: (url) => post('url', { url }),
    // By the mouse, since this driver's own click takes no element of an SVG.
    async click(selector) {
      const element = `document.querySelector('${selector}')`;
      await evaluate(`${element}.scrollIntoView({ block: 'nearest' })`);
      const box = await evaluate(`${element}.getBoundingClientRect().toJSON()`);
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
      const actions = [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ];
      await post('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    evaluate,
    screenshot: async () => Buffer.from(await call('GET', `/${sessionId}/screenshot`), 'base64'),
    close: () => call('DELETE', `/${sessionId}`).finally(() => driver.kill()),
  };
}
