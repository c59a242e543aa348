import { button, SHORT_GAME, spareTheEngine } from './support/analysis.ts';
import { expect, test } from './support/app.ts';

test.beforeEach(({ page }) => spareTheEngine(page));

test('cancelling a second review leaves the first', async ({ page, context }) => {
  await page.goto(`/#/analysis?${SHORT_GAME}&review=1`);
  const white = page.getByRole('region', { name: 'White', exact: true });
  await expect(button(page, 'Review again')).toBeVisible();
  const verdict = await white.textContent();
  // The engine never arrives, so that the review cannot finish before it is cancelled.
  await context.route(/worker/, () => {});
  await page.reload();
  await button(page, 'Review again').click();
  await expect(page.getByRole('progressbar', { name: /1 of 5/ })).toBeVisible();
  await button(page, 'Cancel').click();
  await page.reload();
  await expect(white).toHaveText(verdict ?? '');
  await expect(button(page, 'Review again')).toBeVisible();
});

test('a comment box stays open when another tab has changed the analysis', async ({
  page,
  context,
}) => {
  await page.goto(`/#/analysis?${SHORT_GAME}`);
  await page.waitForURL(/study=/);
  const address = page.url();
  const other = await context.newPage();
  await other.goto(address);
  for (const tab of [page, other]) await button(tab, /^Comment/).click();
  await other.getByRole('textbox').fill('From there');
  await other.reload();
  await expect(other.getByText('From there').first()).toBeVisible();
  await page.getByRole('textbox').fill('From here');
  await expect(page).not.toHaveURL(address);
  await page.keyboard.type(', and more');
  await expect(page.getByRole('textbox')).toHaveValue('From here, and more');
});
