import { expect, type Locator, type Page } from '@playwright/test';

interface Choices {
  /** The labels of radio buttons to choose. */
  readonly choose?: readonly string[];
  /** The name of a rule set. */
  readonly rules?: string;
  readonly url?: string;
}

export const FRIEND = 'Same screen';

export function button(page: Page, name: string): Locator {
  return page.getByRole('button', { name, exact: true });
}

export async function startGame(page: Page, { choose = [], url = '/#/new', rules }: Choices = {}) {
  await page.goto(url);
  if (rules) {
    const isHdc = rules.startsWith('Hyper');
    await page.getByLabel('Rule set').selectOption(isHdc ? 'hdc' : 'raumschach');
    if (!isHdc)
      await page.getByRole('switch', { name: 'Classic' }).setChecked(rules.endsWith('Classic'));
  }
  for (const name of choose) await page.getByRole('radio', { name, exact: true }).check();
  await button(page, 'Start game').click();
  await expect(page.locator('[data-cell]').first()).toBeVisible();
}

export function listedMoves(page: Page): Locator {
  return page.locator('ol[aria-label="Moves"] button');
}
