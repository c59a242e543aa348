import { VARIANTS } from '../src/variants/built-in.ts';
import { pagesOf } from '../src/web/shared/teaching/pages.ts';
import { expect, expectAccessible, PHONE, switchOffWebGl, test } from './support/app.ts';
import { cell, clickCell, expectPiece, playMove } from './support/board.ts';
import { openGame } from './support/play.ts';

test.beforeEach(({ page }) => switchOffWebGl(page));

test('a piece’s diagrams follow its blockers, and a search finds it from another rule set', async ({
  page,
}) => {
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
  await expect(page.getByText('The cube needs WebGL 2')).toBeVisible();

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

  await page.goto('/#/handbook/raumschach/setup');
  await page.getByRole('searchbox').fill('duke');
  await expectAccessible(page);
  await page.getByRole('link', { name: /^Duke HyperDimension Chess/ }).click();
  await expect(page.getByRole('heading', { name: 'Duke' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('searchbox')).toHaveValue('duke');
});

test('it opens from a game and leads back, and has positions to play', async ({ page }) => {
  await openGame(page, { moves: 'Ab1Cb2' });
  await page.getByRole('link', { name: 'Handbook' }).first().click();
  await expect(page.getByRole('heading', { name: 'Board and notation' })).toBeVisible();
  await clickCell(page, 'Aa1');
  await expect(page.getByText('Aa1: file a, rank 1, level A, a dark cell.')).toBeVisible();
  await page.getByRole('link', { name: 'Back to your game' }).click();
  await expectPiece(page, 'Cb2', 'white knight');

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

test.describe('on a phone, in German', () => {
  test.use({ ...PHONE, locale: 'de-DE' });

  test('every page can be read in turn and fits, and HDC’s diagrams suit a finger', async ({
    page,
  }) => {
    for (const variant of [VARIANTS.raumschach, VARIANTS.hdc]) {
      await page.goto(`/#/handbook/${variant.id}`);
      for (const [index, id] of pagesOf(variant).entries()) {
        if (index > 0) await page.locator('a[rel=next]').click();
        await expect(page.getByRole('combobox', { name: 'Inhalt' })).toHaveValue(id);
        await expect(page.getByRole('article')).not.toContainText('{{');
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
      }
      await expectAccessible(page);
    }

    await page.goto('/#/handbook/hdc/duke');
    await expect(cell(page, 'd4-IV')).toHaveAttribute('role', 'gridcell');
    expect((await cell(page, 'd4-IV').boundingBox()).width).toBeGreaterThanOrEqual(32);
    await clickCell(page, 'd4-IV', 'tap');
    await clickCell(page, 'a1-VI', 'tap');
    await expectPiece(page, 'a1-VI', 'white duke');
    await expect(cell(page, 'a1-VI')).toHaveAttribute('role', 'gridcell');
  });
});
