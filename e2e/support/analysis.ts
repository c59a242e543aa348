import { expect, type Locator, type Page } from '@playwright/test';
import { button, preset, saved } from './app.ts';

/** White's second move allows mate. */
export const SHORT_GAME = 'v=1&variant=raumschach&moves=Aa2Aa3.Eb5Cb4.Ac2Ac3.Cb4Ab3';

/** Starts with the engine off, since a search would take the processor from other tests. */
export async function spareTheEngine(page: Page) {
  const data = { engine: false, lines: 3, arrows: true, effort: 'quick' };
  await preset(page, 'triagonal:analysis-preferences', { version: 1, data });
}

export function moveTree(page: Page): Locator {
  return page.getByRole('region', { name: /^(Moves|Züge)$/ });
}

export async function expectMainLine(page: Page, moves: readonly (string | RegExp)[]) {
  await expect(page.getByTestId('main-row').getByRole('button')).toHaveText(moves);
}

export async function savedPgn(page: Page): Promise<string> {
  await button(page, 'Share').click();
  const { text } = await saved(page, 'Save as PGN');
  await page.keyboard.press('Escape');
  return text.replace(/\s+/g, ' ');
}
