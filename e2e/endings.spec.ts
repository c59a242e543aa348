import { button, expect, expectAccessible, PHONE, test } from './support/app.ts';
import { cell, playMoves } from './support/board.ts';

/** King and queen on Bc2 and Eb5, against a king on Aa1. */
const NEAR_MATE =
  'v=1&variant=raumschach&fen=1Q3/5/5/5/5|5/5/5/5/5|5/5/5/5/5|5/5/5/2K2/5|5/5/5/5/k4+w+-+-+0+1';

test('analysis gives every move’s exact value, and the ending can be practised', async ({
  page,
}) => {
  await page.goto(`/#/analysis?${NEAR_MATE}`);
  const values = page.getByRole('region', { name: 'Exact values' });
  await expect(values.locator('strong')).toHaveText('White mates in 1');
  await expect(values.getByRole('definition').first().getByRole('button')).toHaveCount(2);
  await expectAccessible(page);

  await values.getByRole('link', { name: 'Practise' }).click();
  await playMoves(page, 'Eb5Ee5');
  await expect(page).toHaveURL(/moves=Eb5Ee5\.\w+/);
  await page.reload();
  await expect(page.getByText('White to move and mate in 1.')).toBeVisible();
  await button(page, 'Take back').click();
  await playMoves(page, 'Eb5Bb2');
  await expect(page.getByText('Mate in one move. Perfect!')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the trainer deals a won position, which a reload keeps', async ({ page }) => {
    await page.goto('/#/endings');
    await expect(page.getByText(/White to move and mate in [5-8]\./)).toBeInViewport();
    const address = page.url();
    await page.reload();
    for (const name of ['Hint', 'More help', 'More help']) await button(page, name).tap();
    const words = await page.getByText(/^Play \w+-\w+/).innerText();
    for (const name of words.match(/[A-E][a-e]\d/g))
      await expect(cell(page, name)).toHaveAttribute('role', 'gridcell');
    expect(page.url()).toBe(address);
  });
});
