import type { Locator, Page } from '@playwright/test';
import { Guest } from '../src/server/testing/guest.ts';
import { SECTIONS } from '../src/web/shell/sections.ts';
import { spareTheEngine } from './support/analysis.ts';
import {
  button,
  expect,
  expectAccessible,
  holdEngine,
  PHONE,
  switchOffWebGl,
} from './support/app.ts';
import { cell, clickCell, playMoves } from './support/board.ts';
import { accept, test } from './support/online.ts';
import { FRIEND, startGame } from './support/play.ts';
import { expectInSight, PHONE_SIZES, pageSize } from './support/viewport.ts';

test.use({ ...PHONE, viewport: PHONE_SIZES[0], reducedMotion: 'no-preference' });

const lastMove = (page: Page) => page.locator('[data-last-move]').last();

/** Asserts it of the parts that every game has, and of `more`, at each size. */
async function expectOneScreen(page: Page, more: Record<string, Locator>) {
  const parts = {
    board: page.locator('[data-stage]'),
    'far clock': page.getByRole('timer').first(),
    'near clock': page.getByRole('timer').last(),
    'last move': lastMove(page),
    'step back': button(page, 'Previous move'),
    'step forward': button(page, 'Next move'),
    ...more,
  };
  await expectInSight(page, parts, PHONE_SIZES);
  await page.setViewportSize(PHONE_SIZES[0]);
}

test('a local game is one screen, also at an earlier move and at its end', async ({ page }) => {
  await startGame(page, { choose: [FRIEND, 'Clock'] });
  await playMoves(page, 'Aa2Aa3 Eb5Cb4 Ac2Ac3');
  await expectOneScreen(page, {
    turn: page.locator('[data-turn]', { hasText: 'Black to move' }),
    undo: button(page, 'Undo'),
    'lowest cell': cell(page, 'Aa1'),
    'highest cell': cell(page, 'Ee5'),
  });
  await expectAccessible(page);

  await button(page, 'Previous move').tap();
  const back = page.getByRole('button', { name: 'Back to the game' });
  await expectInSight(page, { back });
  await expect(page.locator('[data-player][data-active="true"]')).toHaveCount(0);
  await clickCell(page, 'Ab1', 'tap');
  await clickCell(page, 'Cb2', 'tap');
  await expect(page.locator('[data-board]')).toContainText('earlier position');
  await back.tap();

  await button(page, 'More').tap();
  await playMoves(page, 'Cb4Ab3');
  await expect(button(page, 'More')).toHaveAttribute('aria-expanded', 'false');
  await expectOneScreen(page, {
    result: page.getByRole('heading', { name: 'Black wins' }),
    rematch: button(page, 'Rematch'),
  });
  // Both halves of a double tap on Undo: the second lands on its dialog, or beside it.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 600_000);
  await button(page, 'Undo').tap();
  const { x, y } = await button(page, 'Cancel').boundingBox();
  await page.touchscreen.tap(x + 10, y + 10);
  await page.touchscreen.tap(5, 5);
  await page.clock.resume();
  await button(page, 'Cancel').tap();
  await page.goto('/#/games');
  await expect(page.getByRole('listitem')).toContainText('Checkmate');
});

test('an online HDC game is one screen, and shows a reply while a piece is selected', async ({
  page: white,
  baseURL,
}) => {
  const black = await Guest.connect(baseURL);
  const timing = { kind: 'clock', baseMs: 600_000, incrementMs: 0 } as const;
  await black.create({ variant: 'hdc', side: 'black', timing, listed: true }, 'Phoebe');
  await white.goto('/#/online');
  const challenge = white.getByRole('link', { name: /Phoebe/ });
  const top = async (part: Locator) => (await part.boundingBox())?.y ?? Number.NaN;
  expect(await top(challenge), 'challenges come before the form').toBeLessThan(
    await top(white.getByLabel('Your name')),
  );
  await challenge.click();
  await button(white, 'Accept and play').click();

  await playMoves(white, 'e2-IVe4-IV');
  await clickCell(white, 'd2-IV', 'tap');
  await expect(cell(white, 'd2-IV')).toHaveAttribute('aria-selected', 'true');
  await black.untilSeq(3);
  await black.move('a7-VIIa5-VII');
  await expect(lastMove(white)).toContainText('5–VII');
  await expect(cell(white, 'a5-VII')).toHaveAttribute('role', 'gridcell');
  await expectInSight(white, { reply: cell(white, 'a5-VII') });

  await black.act({ kind: 'offer', offer: 'draw' });
  await expectOneScreen(white, {
    turn: white.locator('[data-turn]', { hasText: 'Your move' }),
    takeback: button(white, 'Takeback'),
    resign: button(white, 'Resign'),
    offer: button(white, 'Accept'),
    'lowest layer': cell(white, 'a1-I'),
    'highest layer': cell(white, 'h8-VIII'),
  });
  await expectAccessible(white);

  await white.goto('/#/games');
  await expect(white.getByRole('main').locator('a[href*="/online/"]').first()).toContainText(
    'Phoebe',
  );
  await black.close();
});

test('a guest in a slow game is warned once if the browser will not keep the seat', async ({
  page: friend,
  baseURL,
}) => {
  const ada = await Guest.connect(baseURL);
  await friend.addInitScript(() => {
    navigator.storage.persist = async () => false;
  });
  await friend.goto(`/#/online/${await ada.create({ timing: { kind: 'days', days: 3 } })}`);
  await accept(friend, 'Bo');
  const warning = friend.getByRole('status').filter({ hasText: 'may forget your seat' });
  await expectInSight(friend, { warning, board: friend.locator('[data-stage]') });
  await warning.getByRole('button', { name: 'Close' }).tap();
  await friend.reload();
  await expect(cell(friend, 'Aa1')).toBeVisible();
  await expect(warning).toBeHidden();
  await ada.close();
});

test('five entries lead everywhere, and Back closes the menu', async ({ page }) => {
  await spareTheEngine(page);
  await page.goto('/#/games');
  const entries = page.getByRole('navigation', { name: 'Main' }).getByRole('link');
  await expect(entries).toHaveText(['Play', 'Online', 'Learn', 'Puzzles', 'Tools']);
  await entries.last().tap();
  await page.getByRole('link', { name: 'Editor', exact: true }).tap();
  await expect(page).toHaveTitle(/editor/i);
  await button(page, 'Menu').tap();
  await expect(entries).toHaveCount(5);
  await page.goBack();
  await expect(page).toHaveTitle(/Analysis/);
  await expect(page.getByRole('dialog')).toBeHidden();
});

test.describe('at 320 px, in German', () => {
  test.use({ viewport: { width: 320, height: 568 }, locale: 'de' });

  test('no section scrolls sideways', async ({ page }) => {
    await Promise.all([switchOffWebGl(page), holdEngine(page)]);
    await page.goto('/');
    await page.getByRole('button', { name: 'Jetzt spielen' }).tap();
    await expectInSight(page, { hint: button(page, 'Tipp'), more: button(page, 'Mehr') });
    const pages = SECTIONS.flatMap(({ path, pages }) => [path, ...pages.map((it) => `/${it}`)]);
    for (const section of new Set([...pages, '/settings'].reverse())) {
      const before = await page.title();
      await page.goto(`/#${section}`);
      await expect(page).not.toHaveTitle(before);
      await expect(page.locator('h1')).toBeAttached();
      expect((await pageSize(page)).width, section).toBe(320);
    }
  });
});
