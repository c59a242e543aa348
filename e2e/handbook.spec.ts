import { VARIANTS } from '../src/variants/built-in.ts';
import { pagesOf } from '../src/web/shared/teaching/pages.ts';
import { expect, expectAccessible, PHONE, test } from './support/app.ts';
import { cell, clickCell, expectPiece, playMove } from './support/board.ts';

/** The cube has its own tests, and drawing it in software on every page would take minutes. */
async function switchOffWebGl(page) {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
}

test('a piece’s diagrams follow it and its blockers', async ({ page }) => {
  await page.goto('/#/handbook/hdc/duke');
  await expect(page.getByText('18 in all')).toBeVisible();
  await expect(page.getByText('White: E1–V')).toBeVisible();
  await expect(page.getByText(/^(Z[+−]\d|Reference)$/)).toHaveText([
    'Z+2',
    'Z+1',
    'Reference',
    'Z−1',
    'Z−2',
  ]);
  await expect(page.getByRole('button', { name: 'Focus on IV ' })).toBeVisible();

  await page.getByRole('button', { name: 'No blockers' }).click();
  await expect(cell(page, 'd4-II')).toHaveAttribute('data-target');
  await expect(cell(page, 'e5-V')).not.toHaveAttribute('data-target');
  await page.getByRole('button', { name: 'Friendly blocker' }).click();
  const blocker = page.locator('[data-piece="white pawn"]');
  await blocker.dragTo(cell(page, 'e4-IV'));
  await expect(cell(page, 'f4-IV')).not.toHaveAttribute('data-target');

  await playMove(page, 'd4-IV', 'a1-VI');
  await expect(page.getByText('From A1–VI it reaches')).toBeVisible();
  await expect(cell(page, 'a1-VIII')).toHaveAttribute('data-target');
  await expectAccessible(page);
});

test('special moves and endings are positions to play', async ({ page }) => {
  await page.goto('/#/handbook/hdc/en-passant');
  await page.getByRole('button', { name: 'From above' }).click();
  await playMove(page, 'd5-V', 'd6-IV');
  await expectPiece(page, 'd5-IV', undefined);
  await expect(page.getByText('Played: d5–Vxd6–IV e.p.')).toBeVisible();
  await page.getByRole('button', { name: 'Reset', exact: true }).click();
  await expectPiece(page, 'd5-IV', 'black pawn');

  await page.getByRole('link', { name: 'How games end' }).first().click();
  await page.getByLabel('Rule set').selectOption({ label: 'Raumschach' });
  await page.getByRole('button', { name: 'Stalemate' }).click();
  await page.getByRole('button', { name: 'Show me' }).click();
  await expect(page.getByText('Draw · Stalemate')).toBeVisible();
  await expectAccessible(page);
});

test('a search finds the duke from another rule set, and going back shows it again', async ({
  page,
}) => {
  await switchOffWebGl(page);
  await page.goto('/#/handbook/raumschach/setup');
  await page.getByRole('searchbox').fill('duke');
  await expectAccessible(page);
  await page.getByRole('link', { name: /^Duke HyperDimension Chess/ }).click();
  await expect(page.getByRole('heading', { name: 'Duke' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('searchbox')).toHaveValue('duke');
});

test('it opens from a game, and leads back to it', async ({ page }) => {
  await switchOffWebGl(page);
  await page.goto('/#/new');
  await page.getByRole('radio', { name: 'Same screen' }).check();
  await page.getByRole('button', { name: 'Start game' }).click();
  await playMove(page, 'Ab1', 'Cb2');
  await page.getByRole('link', { name: 'Handbook' }).first().click();
  await expect(page.getByRole('heading', { name: 'Board and notation' })).toBeVisible();
  await clickCell(page, 'Aa1');
  await expect(page.getByText('Aa1: file a, rank 1, level A, a dark cell.')).toBeVisible();
  await page.getByRole('link', { name: 'Back to your game' }).click();
  await expectPiece(page, 'Cb2', 'white knight');
});

test.describe('on a phone, in German', () => {
  test.use({ ...PHONE, locale: 'de-DE' });

  test('HDC’s diagrams are enlarged in turn, to a size for fingers', async ({ page }) => {
    await switchOffWebGl(page);
    await page.goto('/#/handbook/hdc/duke');
    await expect(cell(page, 'd4-IV')).toHaveAttribute('role', 'gridcell');
    expect((await cell(page, 'd4-IV').boundingBox()).width).toBeGreaterThanOrEqual(32);
    await clickCell(page, 'd4-IV', 'tap');
    await clickCell(page, 'a1-VI', 'tap');
    await expectPiece(page, 'a1-VI', 'white duke');
    await expect(cell(page, 'a1-VI')).toHaveAttribute('role', 'gridcell');
  });

  for (const variant of [VARIANTS.raumschach, VARIANTS.hdc]) {
    test(`every page of ${variant.id} can be read in turn, and fits`, async ({ page }) => {
      await switchOffWebGl(page);
      await page.goto(`/#/handbook/${variant.id}`);
      for (const [index, id] of pagesOf(variant).entries()) {
        if (index > 0) await page.locator('a[rel=next]').click();
        await expect(page.getByRole('combobox', { name: 'Inhalt' })).toHaveValue(id);
        await expect(page.getByRole('article')).not.toContainText('{{');
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
      }
      await expectAccessible(page);
    });
  }
});
