import { expect, type Locator, type Page } from '@playwright/test';
import { PENDING_PREFIX } from '../../src/web/kit/storage/keys.ts';
import type { SavedGame } from '../../src/web/shared/saved-games/games-store.ts';
import { button, preset } from './app.ts';

interface Choices {
  /** The labels of radio buttons to choose. */
  readonly choose?: readonly string[];
  /** The name of a rule set. */
  readonly rules?: string;
  readonly url?: string;
}

export const FRIEND = 'Same screen';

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

/** Whether the coach stops a move depends on the engine, which a test of something else must not. */
export function dismissCoach(page: Page) {
  return preset(page, 'triagonal:live-coach', { version: 1, data: 'off' });
}

export const PIP = { side: 'black', character: 'pip' } as const;

interface Saved extends Partial<Pick<SavedGame, 'variant' | 'fen' | 'computer' | 'outcome'>> {
  /** In coordinate form. */
  readonly moves?: string;
}

/** Leaves a saved game for the app's first load. Its date is the seed of the computer's moves. */
export async function presetGame(page: Page, { moves = '', ...setup }: Saved = {}) {
  const played = moves.match(/\S+/g) ?? [];
  const id = 'preset';
  const data = {
    id,
    startedAt: 1,
    updatedAt: 1,
    variant: 'raumschach',
    moves: played,
    ply: played.length,
    ...setup,
  };
  await preset(page, `${PENDING_PREFIX}games:${id}`, {
    store: 'games',
    id,
    version: 3,
    revision: 1,
    data,
  });
}

/** Opens a game without the form, which has its own tests. It must be the page's first load. */
export async function openGame(page: Page, game?: Saved) {
  await presetGame(page, game);
  await page.goto('/#/play/preset');
  await expect(page.locator('[data-stage]')).toBeVisible();
}

export function listedMoves(page: Page): Locator {
  return page.locator('ol[aria-label="Moves"] button');
}

export async function resign(page: Page) {
  await button(page, 'Resign').click();
  await button(page.getByRole('dialog'), 'Resign').click();
}
