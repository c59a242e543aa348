import { spareTheEngine } from './support/analysis.ts';
import { button, expect, expectAccessible, PHONE, test } from './support/app.ts';
import { cell, clickCell, expectPiece } from './support/board.ts';

const QUEEN_ENDING = '5/5/5/5/2k2|5/5/5/5/5|5/5/5/5/5|5/1Q3/5/5/5|5/5/5/5/2K2 b - - 0 1';

test.beforeEach(({ page }) => spareTheEngine(page));

test('sets up a position, says what is wrong with it, and hands it on', async ({ page }) => {
  await page.goto('/#/editor');
  await button(page, 'Clear').click();
  await expect(page.getByRole('status').filter({ hasText: /White.*king/ })).toBeVisible();
  await button(page, 'white king').click();
  await clickCell(page, 'Ac1');
  await button(page, 'black king').dragTo(cell(page, 'Ec1'));
  await button(page, 'white queen').click();
  await clickCell(page, 'Cc1');
  await clickCell(page, 'Ca5');
  await expect(cell(page, 'Cc1')).toHaveAccessibleName(/at fault/);
  await expect(page.getByRole('status').filter({ hasText: /check.*Cc1/ })).toBeVisible();
  await expect(button(page, 'Analyse')).toBeDisabled();
  await expectAccessible(page);

  await page.getByRole('radio', { name: 'Black' }).check();
  await expect(page.getByText('The position is legal.')).toBeVisible();
  await button(page, 'Remove pieces').click();
  await clickCell(page, 'Ca5');
  await button(page, 'Move pieces').click();
  await cell(page, 'Cc1').dragTo(cell(page, 'Bb4'));
  await expect(page.getByLabel('Position string', { exact: true })).toHaveValue(QUEEN_ENDING);
  await button(page, 'Start position').click();
  await button(page, 'Undo').click();

  await page.reload();
  for (const [action, address] of [
    ['Analyse', /#\/analysis/],
    ['Solve', /#\/solver/],
    ['Play', /#\/new\?/],
  ] as const) {
    await button(page, action).click();
    await expect(page).toHaveURL(address);
    await expect(button(page, 'Move pieces')).toHaveCount(0);
    if (action === 'Play') await button(page, 'Start game').click();
    // While the next screen loads, the editor's board is still in the page, hidden.
    await expect(cell(page, 'Bb4')).toBeVisible();
    await expectPiece(page, 'Bb4', 'white queen');
    if (action !== 'Play') await page.goBack();
  }
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('sets HDC’s rights, and reads a position string', async ({ page }) => {
    await page.goto('/#/editor?v=1&variant=hdc&moves=e2-IVe4-IV.d7-Vd5-V.e4-IVe5-IV.e7-Ve5-V');
    const field = page.getByLabel('Position string', { exact: true });
    await expect(field).toHaveValue(/ w KQLUkqlu e6-V /);
    await button(page, 'More').tap();
    await page.getByLabel('En passant').selectOption('None');
    await button(page, 'White O-Oz').tap();
    await button(page, 'Remove pieces').tap();
    await clickCell(page, 'e8-VIII', 'tap');
    await expect(field).toHaveValue(/ w KQUkql - /);
    await page.getByLabel('En passant').selectOption('E6–V');
    await expect(field).toHaveValue(/ w KQUkql e6-V /);

    await field.fill(QUEEN_ENDING.replace('1Q3', '1Q2'));
    await expect(page.getByRole('alert')).toBeVisible();
    await field.fill(QUEEN_ENDING);
    await expectPiece(page, 'Bb4', 'white queen');
    await expect(page.getByLabel('Rule set')).toHaveValue('raumschach');
    for (const inView of [cell(page, 'Bb4'), button(page, 'white king'), button(page, 'Solve')])
      await expect(inView).toBeInViewport({ ratio: 1 });
  });
});
