import { spareTheEngine } from './support/analysis.ts';
import { button, expect, expectAccessible, PHONE, saved, switchOffWebGl } from './support/app.ts';
import { cell, clickCell, expectPiece, playMove } from './support/board.ts';
import { test } from './support/online.ts';
import { dismissCoach, listedMoves } from './support/play.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test.beforeEach(({ page }) => Promise.all([switchOffWebGl(page), dismissCoach(page)]));

const openTab = (page, name) => page.getByRole('radio', { name, exact: true }).check();
const upload = (page, content) =>
  page.locator('input[type=file]').setInputFiles({
    name: 'rules.json',
    mimeType: 'application/json',
    buffer: Buffer.from(content),
  });

test('a rule set with a new piece is made, played, and opened from a link elsewhere', async ({
  page,
  visitor,
}) => {
  await page.goto('/#/house-rules');
  await page.getByLabel('Name of these rules').fill('<b>Zoo</b>');
  await openTab(page, 'Size');
  await page.getByLabel('Levels', { exact: true }).selectOption('4');

  await openTab(page, 'Pieces');
  await button(page, 'New piece').click();
  await page.getByLabel('Name of the piece').fill('Zebra');
  await button(page, '2-1-1').click();
  await expect(page.getByText('The piece Z needs a slide or a leap.')).toBeVisible();
  await expect(button(page, 'Play')).toBeDisabled();
  await button(page, '3-2-0').click();
  await clickCell(page, 'Aa1');
  await expect(cell(page, 'Ac4')).toHaveAttribute('data-target');
  await expect(cell(page, 'Ab4')).not.toHaveAttribute('data-target');
  await expectAccessible(page);

  await openTab(page, 'Setup');
  await button(page, 'Zebra').click();
  await clickCell(page, 'Aa1');
  await button(page, 'Save').click();
  await page.reload();
  await expect(button(page, 'Saved')).toBeVisible();

  await button(page, 'Play').click();
  await expect(page.getByLabel('Rule set').locator(':checked')).toContainText('<b>Zoo</b>');
  await button(page, 'Start game').click();
  await playMove(page, 'Aa1', 'Ac4');
  await expect(listedMoves(page)).toHaveCount(2);
  const moves = await listedMoves(page).allTextContents();
  expect(moves[0]).toContain('ZAa1-Ac4');

  await button(page, 'Share').click();
  const link = await page.getByLabel('Link to the game', { exact: true }).inputValue();
  const other = await visitor();
  await spareTheEngine(other);
  await other.goto(link);
  await expect(other.getByText('<b>Zoo</b>').first()).toBeVisible();
  for (const move of moves) await expect(other.getByText(move).first()).toBeVisible();
  await expectPiece(other, 'Aa1', undefined);
  await expect(cell(other, 'Ea1')).toHaveCount(0);
});

test('rules travel by file and link, and a bad file changes nothing', async ({ page }) => {
  await page.goto('/#/house-rules');
  const name = page.getByLabel('Name of these rules');
  await page.getByRole('button', { name: 'Three decks' }).click();
  const { text: file } = await saved(page, 'Export file');
  await button(page, 'Copy link').click();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await upload(page, file.replace('"levels": 3', '"levels": 9'));
  await expect(page.getByRole('alert')).toContainText(/board\.levels.*from 1 to 8, not 9/);
  await expect(name).toHaveValue('Three decks');
  await upload(page, file.replace('Three decks', 'Imported'));
  await expect(name).toHaveValue('Imported');
  await page.goto(link);
  await expect(name).toHaveValue('Three decks');
  await button(page, 'Undo').click();
  await expect(name).toHaveValue('Imported');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a preset’s pawns are changed, tried for fairness and explained in the handbook', async ({
    page,
  }) => {
    await page.goto('/#/house-rules');
    await page.getByRole('button', { name: 'Quick cube' }).click();
    await openTab(page, 'Pawns');
    await expect(cell(page, 'Cb3')).not.toHaveAttribute('data-target');
    await page
      .getByRole('group', { name: 'Captures' })
      .getByRole('button', { name: 'ahead and up', exact: true })
      .click();
    await expect(cell(page, 'Cb3')).toHaveAttribute('data-target');
    await expectAccessible(page);

    await openTab(page, 'Rules');
    await button(page, 'Is it fair?').click();
    await expect(page.getByRole('dialog')).toContainText(
      /White scores\d+% \(95% interval: \d+–\d+%\)/,
    );
    await button(page, 'Stop').click();
    await page.keyboard.press('Escape');

    await button(page, 'Handbook').click();
    await page.getByRole('combobox', { name: 'Contents' }).selectOption('Pawn');
    await expect(page.getByText(/^One step: .*ahead and up[;.]/)).toBeVisible();
    await expect(page.getByText(/^(Z[+−]\d|Reference)$/)).toHaveCount(5);
  });
});
