import {
  button,
  expectMainLine,
  moveTree,
  SHORT_GAME,
  savedPgn,
  spareTheEngine,
} from './support/analysis.ts';
import { expect, expectAccessible, test } from './support/app.ts';
import { expectPiece, playMoves } from './support/board.ts';

test.beforeEach(({ page }) => spareTheEngine(page));

test('builds a tree of variations, which outlasts a reload and another game', async ({ page }) => {
  await page.goto('/#/analysis');
  await playMoves(page, 'Aa2Aa3 Ea4Ea3');
  await button(moveTree(page), 'Aa2-Aa3').click();
  await playMoves(page, 'Eb5Cb4');
  await expect(page.getByTestId('variation')).toHaveText('1… NEb5-Cb4');

  await button(page, 'Comment and glyphs').click();
  await page.getByLabel('Comment on 1… NEb5-Cb4').pressSequentially('A <b>trap');
  await button(page, 'Good move').click();
  await button(page, 'Promote the variation').click();
  await expectMainLine(page, ['Aa2-Aa3', 'NEb5-Cb4!']);
  await expectAccessible(page);

  await button(page, 'Good move').press('ArrowDown');
  await expectPiece(page, 'Ea3', 'black pawn');
  await button(page, 'Delete from here').click();
  await expect(page.getByTestId('variation')).toHaveCount(0);
  await button(page, 'Undo the deletion').click();

  await page.reload();
  await expectPiece(page, 'Ea3', 'black pawn');
  expect(await savedPgn(page)).toContain('1. Aa2-Aa3 NEb5-Cb4 $1 {A <b>trap} (1... Ea4-Ea3) *');

  await button(page, /^Analysis board/).click();
  await page.getByLabel('Event or title').fill('Knight trap');
  await button(page, 'Done').click();
  await page.goto('/#/analysis?v=1&variant=hdc&moves=e2-IVe4-IV');
  await expectMainLine(page, ['e4–IV']);
  await button(page, 'Analyses').click();
  await button(page, /^Knight trap/).click();
  await expect(moveTree(page)).toContainText('A <b>trap');

  await button(page, 'Analyses').click();
  await button(page, 'Delete: Knight trap').click();
  await button(page, 'Delete').click();
  await expectMainLine(page, []);
  await button(page, 'Analyses').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/HyperDimension/]);
});

test('shows the engine’s lines, bar and arrows, and plays on from a position', async ({ page }) => {
  await page.goto(`/#/analysis?${SHORT_GAME}&ply=3`);
  await page.getByRole('switch', { name: 'Engine' }).check();
  const lines = page.getByRole('list', { name: 'Best lines' }).getByRole('listitem');
  await expect(lines).toHaveCount(3);
  await expect(lines.first()).toHaveText('#-12... NCb4-Ab3#');
  await expect(page.getByRole('img', { name: 'White’s winning chances: 0%' })).toBeVisible();
  await expect(page.locator('[data-line="blue"][data-from="Cb4"][data-to="Ab3"]')).toBeAttached();
  await button(lines.first(), '2... NCb4-Ab3#').click();
  await expect(page.getByTestId('score')).toHaveText('0–1');
  await expect(button(page, 'Play from here')).toBeDisabled();

  await page.getByRole('switch', { name: 'Engine' }).uncheck();
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await button(page, 'Play from here').click();
  await button(page, 'Start game').click();
  await expectPiece(page, 'Cb4', 'black knight');
  await playMoves(page, 'Ab2Ab3');
  await expect(page.getByRole('list', { name: 'Moves' }).getByRole('button')).toHaveCount(2);
});

test('says why a link cannot be opened', async ({ page }) => {
  await page.goto('/#/analysis?v=1&variant=raumschach&moves=Aa1Aa4');
  await expect(page.getByRole('alert')).toContainText('Aa2');
  await page.goto('/#/analysis?study=elsewhere');
  await expect(page.getByText('it is kept in another browser')).toBeVisible();
});
