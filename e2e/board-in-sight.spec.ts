import type { Page } from '@playwright/test';
import { position } from '../src/board/testing/positions.ts';
import { expect, expectAccessible, holdEngine, test } from './support/app.ts';
import { cell, clickCell, expectPiece, playMove } from './support/board.ts';
import { openGame, PIP } from './support/play.ts';
import { PHONE_SIZES } from './support/viewport.ts';

const WHOLLY = { ratio: 0.999 };
const REPLY = 'Black king A8–VIII to B7–VII takes queen';

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 720 } });

const named = (page: Page) => page.locator('[data-last-move]').filter({ hasText: REPLY });

/** Gives up the queen, whose capture is the only reply. It comes when the result is called. */
async function awaitReply(page: Page) {
  const letThink = await holdEngine(page);
  const fen = position('hdc', 'Ke1-I Pc2-II Qb1-VII ka8-VIII').fen();
  await openGame(page, { variant: 'hdc', fen, computer: PIP, moves: 'b1-VIIb7-VII' });
  return letThink;
}

async function expectReplyInSight(page: Page) {
  await expect(named(page)).toBeInViewport(WHOLLY);
  await expect(page.getByRole('grid')).toHaveAccessibleName('Layer VII');
  await expect(cell(page, 'b7-VII')).toBeInViewport(WHOLLY);
  await expect(cell(page, 'b7-VII')).toHaveAccessibleName(/last move/);
}

test('a reply comes up while a piece is selected, at every size of phone', async ({ page }) => {
  const letThink = await awaitReply(page);
  await clickCell(page, 'c2-II', 'tap');
  await expect(page.getByRole('grid')).toHaveAccessibleName('Layer II');
  letThink();
  for (const size of PHONE_SIZES) {
    await page.setViewportSize(size);
    await expectReplyInSight(page);
    const widthOf = async () => (await cell(page, 'b7-VII').boundingBox())?.width;
    await expect.poll(widthOf).toBeGreaterThanOrEqual(30);
    const king = cell(page, 'e1-I').locator('img');
    await expect(king, 'a king in a thumbnail').toHaveJSProperty('width', 15);
  }

  await clickCell(page, 'c3-II', 'tap');
  await expectPiece(page, 'c3-II', 'white pawn');
  await expect(named(page)).toHaveCount(0);
});

test('a capture brings up its layer, spares a tap that lands just then, and replays', async ({
  page,
}) => {
  const letThink = await awaitReply(page);
  await page.getByRole('button', { name: 'Enlarge Layer III' }).tap();
  const { x, y, width } = await cell(page, 'b7-III').boundingBox();
  await page.mouse.move(x + width / 2, y + width / 2);
  await page.mouse.down();
  letThink();
  await expectReplyInSight(page);
  await page.mouse.up();
  await expect(page.locator('[aria-selected="true"]')).toHaveCount(0);

  await expect(cell(page, 'b7-VII').locator('[data-captured]')).toBeVisible();
  await page.getByRole('button', { name: 'Enlarge Layer VI', exact: true }).tap();
  await expect(cell(page, 'b7-VI').locator('[data-neighbour=above]')).toBeVisible();
  await named(page).tap();
  await expectReplyInSight(page);
  await expectAccessible(page);
});

test('the reply’s layer comes up for someone who plays by keyboard', async ({ page }) => {
  const letThink = await awaitReply(page);
  await page.locator('[data-cell][tabindex="0"]').focus();
  await page.keyboard.press('PageDown');
  await expect(page.getByRole('grid')).toHaveAccessibleName('Layer VI');
  letThink();
  await expectReplyInSight(page);
  await expect(cell(page, 'b7-VII')).toBeFocused();
  expect((await named(page).boundingBox())?.height).toBeGreaterThanOrEqual(24);
});

test('a premove waits for the reply, and leaves it marked and named', async ({ page }) => {
  const letThink = await awaitReply(page);
  await playMove(page, 'c2-II', 'c3-II');
  await expect(
    page.locator('[data-line=premove][data-from="c2-II"][data-to="c3-II"]'),
  ).toBeAttached();
  await expectPiece(page, 'c3-II', undefined);
  letThink();
  await expectPiece(page, 'c3-II', 'white pawn');
  await expect(page.locator('[data-last-move]'), 'and the answer to the premove').toHaveCount(2);
  await expect(named(page)).toBeInViewport(WHOLLY);
  await expect(page.locator('[data-line=last-move][data-to="b7-VII"]')).toBeAttached();
});

test('Raumschach’s levels stand in one line on every screen, and a slide marks its way', async ({
  page,
}) => {
  await openGame(page, { moves: 'Bc1Ec4' });
  for (const { width, height } of [
    ...PHONE_SIZES,
    { width: 820, height: 1100 },
    { width: 1280, height: 600 },
  ]) {
    await page.setViewportSize({ width, height });
    await expect(async () => {
      const boxes = await page
        .getByRole('grid')
        .evaluateAll((levels) => levels.map((it) => it.getBoundingClientRect().toJSON()));
      const steps = boxes
        .slice(1)
        .map(({ x, y }, at) =>
          [x - boxes[at].x, y - boxes[at].y].map((it) => Math.sign(Math.round(it))).join(),
        );
      expect([Array(4).fill('0,-1'), Array(4).fill('1,0')]).toContainEqual(steps);
      for (const { left, top, right, bottom } of boxes)
        expect(Math.min(left, top, width - right, height - bottom)).toBeGreaterThanOrEqual(0);
    }, `${width}×${height}`).toPass();
    for (const passed of ['Cc2', 'Dc3'])
      await expect(page.locator(`[data-through=${passed}]`)).toBeInViewport(WHOLLY);
  }
});
