// Plays a move in Firefox and in WebKit, and waits for the computer's reply. See .ci/browsers.sh.
import { mkdirSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { withServer } from '../../bench/web/app.ts';
import { type Browser, openFirefox, openWebKit } from './browsers.ts';

const PATIENCE_MS = 90_000;
const POLL_MS = 200;
const BLACK_CELLS = `[...document.querySelectorAll('[data-cell][data-piece^="black"]')].map((cell) => cell.dataset.cell).sort().join()`;
const SCREENSHOTS = '.cache/other-browsers';

async function waitFor(browser: Browser, condition: string): Promise<void> {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(POLL_MS))
    if (await browser.evaluate(condition)) return;
  const text = await browser.evaluate('document.body.innerText');
  throw new Error(`Waited in vain for ${condition}. The page says:\n${text}`);
}

async function playAndReload(browser: Browser, url: string): Promise<void> {
  const click = async (selector: string): Promise<void> => {
    await waitFor(browser, `!!document.querySelector('${selector}')`);
    await browser.click(selector);
  };
  await browser.open(`${url}/#/new`);
  await click('form button[type="submit"]');
  await click('[data-cell="Aa2"][data-draggable]');
  const before = await browser.evaluate(BLACK_CELLS);
  await click('[data-cell="Aa3"]');
  await waitFor(browser, `${BLACK_CELLS} !== '${before}'`);
  const after = await browser.evaluate(BLACK_CELLS);
  // The game must also have been stored.
  await browser.evaluate('void ((window.isOld = true), setTimeout(() => location.reload()))');
  await waitFor(browser, `!window.isOld && ${BLACK_CELLS} === '${after}'`);
}

mkdirSync(SCREENSHOTS, { recursive: true });
await withServer(async (url) => {
  for (const [name, open] of Object.entries({ Firefox: openFirefox, WebKit: openWebKit })) {
    const browser = await open();
    try {
      await playAndReload(browser, url);
      console.log(`${name}: the computer replied`);
    } finally {
      writeFileSync(`${SCREENSHOTS}/${name}.png`, await browser.screenshot());
      await browser.close();
    }
  }
});
