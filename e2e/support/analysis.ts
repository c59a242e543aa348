import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';

/** White's second move allows mate. */
export const SHORT_GAME = 'v=1&variant=raumschach&moves=Aa2Aa3.Eb5Cb4.Ac2Ac3.Cb4Ab3';

/** Starts with the engine off, since a search would take the processor from other tests. */
export async function spareTheEngine(page: Page) {
  await page.context().addInitScript(() => {
    const key = 'triagonal:analysis-preferences';
    const data = { engine: false, lines: 3, arrows: true, effort: 'quick' };
    if (location.protocol === 'http:' && !localStorage.getItem(key))
      localStorage.setItem(key, JSON.stringify({ version: 1, data }));
  });
}

export function button(scope: Page | Locator, name: string | RegExp): Locator {
  return scope.getByRole('button', { name, exact: true });
}

export function moveTree(page: Page): Locator {
  return page.getByRole('region', { name: /^(Moves|Züge)$/ });
}

export async function expectMainLine(page: Page, moves: readonly (string | RegExp)[]) {
  await expect(page.getByTestId('main-row').getByRole('button')).toHaveText(moves);
}

/** Clicks a button that saves a file. */
export async function saved(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

export async function savedPgn(page: Page): Promise<string> {
  await button(page, 'Share').click();
  const { bytes } = await saved(page, 'Save as PGN');
  await page.keyboard.press('Escape');
  return bytes.toString().replace(/\s+/g, ' ');
}
