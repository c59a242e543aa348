import { TASKS } from '../src/web/features/intro/tasks.ts';
import { button, expect, expectAccessible, PHONE, test } from './support/app.ts';
import { cell, clickCell, expectPiece } from './support/board.ts';
import { expectInSight, PHONE_SIZES } from './support/viewport.ts';

test.use({ ...PHONE, viewport: PHONE_SIZES[0] });

test('one tap starts a game, a near miss moves, and the game waits on the first screen', async ({
  page,
}) => {
  await page.goto('/');
  const play = page.getByRole('button', { name: 'Play now' });
  await expect(page.getByRole('img', { name: 'starting position' })).toBeInViewport({ ratio: 1 });
  await expect(play).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await play.tap();

  await cell(page, 'Bc1').tap();
  await expect(page.locator('[data-target]')).toHaveCount(14);
  await expectInSight(page, { highest: cell(page, 'Ec4'), lowest: cell(page, 'Aa1') });
  const { x, y, width, height } = await cell(page, 'Cc1').boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height + 4);
  await expectPiece(page, 'Cc1', 'white queen');

  await page.setViewportSize({ width: 390, height: 520 });
  await button(page, 'More').tap();
  const view = page.getByRole('combobox', { name: 'View' });
  await expect(view, 'a panel that takes room leaves the view').toHaveValue('stack');
  await page.setViewportSize(PHONE_SIZES[0]);

  await page.goBack();
  await expect(page.getByRole('link', { name: 'Puzzle of the day' })).toBeInViewport();
  await page.getByRole('link', { name: 'Continue your game' }).tap();
  await expectPiece(page, 'Cc1', 'white queen');
});

test('the introduction goes from the cube to a mate, and on to a game', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'New to 3D chess?' }).tap();
  await button(page, 'Open the cube').tap();
  await expect(page.getByText('stack of five')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Next').tap();

  await clickCell(page, 'Ac3', 'tap');
  await clickCell(page, 'Bc3', 'tap');
  await expect(page.getByRole('heading', { name: 'Not quite' })).toBeVisible();
  await expectPiece(page, 'Ac3', 'white rook');

  const { id, move } = TASKS.at(-1);
  await page.goto(`/#/intro/${id}`);
  await expect(page.getByRole('heading', { name: 'Give checkmate' })).toBeVisible();
  for (const name of [move.slice(0, 3), move.slice(3)]) await clickCell(page, name, 'tap');
  await expect(page.getByRole('heading', { name: 'Checkmate!' })).toBeVisible();
  await button(page, 'Play your first game').tap();
  await expect(page.locator('[data-turn]')).toHaveText('Your move');
});
