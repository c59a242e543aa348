import { readFileSync } from 'node:fs';
import {
  type BrowserContext,
  test as base,
  expect,
  type Locator,
  type Page,
} from '@playwright/test';

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Collects uncaught errors and refusals by the content security policy, from every page. */
export function watchForErrors(context: BrowserContext): string[] {
  const errors: string[] = [];
  context.on('weberror', (event) => errors.push(event.error().stack ?? event.error().message));
  context.on('console', (message) => {
    const text = message.text();
    // React hands what an error boundary caught to the console instead of throwing it.
    if (message.type() === 'error' && /Content Security Policy|^\w*Error\b/.test(text))
      errors.push(text);
  });
  return errors;
}

/** Playwright's `test`, which also fails if a page had an error. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const errors = watchForErrors(context);
    await use(context);
    expect(errors, 'errors in the page').toEqual([]);
  },
});

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** Fails on any serious or critical violation that axe finds in the page as it is now. */
export async function expectAccessible(page: Page): Promise<void> {
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(AXE);
  const { checked, faults } = await page.evaluate(async () => {
    // The lesser rules take a third of the time. Only axe's own table has a rule's impact.
    const runOnly = axe._audit.rules
      .filter(({ enabled, tags }) => enabled && !/experimental|deprecated/.test(tags))
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .map(({ id }) => id);
    const { violations } = await axe.run({ runOnly, resultTypes: ['violations'], preload: false });
    const faults = violations.flatMap(({ id, nodes }) =>
      nodes.slice(0, 5).map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`),
    );
    return { checked: runOnly, faults };
  });
  expect(checked).toContain('color-contrast');
  expect(faults).toEqual([]);
}

export function button(scope: Page | Locator, name: string | RegExp): Locator {
  return scope.getByRole('button', { name, exact: true });
}

/** Clicks a button that saves a file. */
export async function saved(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  const bytes = readFileSync(await download.path());
  return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
}

/** Stores a value once, before the app first loads, as if an earlier visit had left it. */
export async function preset(page: Page, key: string, value: unknown) {
  await page.context().addInitScript(
    ([key, text]) => {
      if (location.protocol !== 'http:' || localStorage[`preset ${key}`]) return;
      Object.assign(localStorage, { [key]: text, [`preset ${key}`]: 'done' });
    },
    [key, JSON.stringify(value)],
  );
}

/** The cube has its own tests, and is slow to draw in software. */
export async function switchOffWebGl(page: Page) {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...options) {
      return kind.startsWith('webgl') ? null : getContext.call(this, kind, ...options);
    };
  });
}

/** No engine can load until the function that this returns is called. */
export async function holdEngine(page: Page): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page
    .context()
    .route('**/browser-worker*', (route) => released.then(() => route.continue()));
  return release;
}

/** As if the user had changed the browser's language. */
export async function switchToGerman(page: Page) {
  await page.evaluate(() => {
    Object.defineProperty(navigator, 'languages', { value: ['de'] });
    dispatchEvent(new Event('languagechange'));
  });
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
}

/** Makes `Math.random` give the same numbers in every run. */
export async function seedChance(page: Page) {
  await page.addInitScript(() => {
    let state = 1;
    Math.random = () => {
      state = (state * 48_271) % 2_147_483_647;
      return state / 2_147_483_647;
    };
  });
}
