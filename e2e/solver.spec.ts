import { writePositionQuery } from '../src/game/link.ts';
import { fenOf } from '../src/solver/testing/positions.ts';
import { expect, expectAccessible, PHONE, test } from './support/app.ts';
import { expectPiece, playMoves } from './support/board.ts';

const ZUGZWANG = fenOf('raumschach', 'KBe4 QEc3 pEe4 kEd5');
const COOKED = fenOf('raumschach', 'kAe1 KBb2 QCe2');
const link = (fen, mate) => `/#/solver?${writePositionQuery('raumschach', fen)}&mate=${mate}`;
const solve = (page) => page.getByRole('button', { name: 'Solve', exact: true }).click();

test('solves the example, walks to the mate and refutes a try', async ({ page }) => {
  await page.goto('/#/solver');
  await solve(page);
  await expect(page.getByTestId('verdict')).toContainText('Mate in 3One key');
  const branches = page.getByRole('region', { name: 'Branches' });
  await branches.getByRole('button', { name: 'REb4-Eb3' }).click();
  await expectPiece(page, 'Eb3', 'white rook');
  await expect(branches.getByRole('heading', { name: /^Met by 2\./ }).first()).toBeVisible();
  await expectAccessible(page);

  for (const ply of ['1…', '2.', '2…', '3.']) {
    await page.getByRole('button', { name: 'Next move' }).click();
    await expect(page.getByRole('navigation', { name: 'Current line' })).toContainText(ply);
  }
  await expect(branches).toHaveText('Checkmate');

  await page.getByRole('button', { name: 'Start', exact: true }).click();
  await playMoves(page, 'Eb4Eb5');
  await expect(branches).toContainText('This does not force mate by move 3.');
  await branches
    .getByRole('list', { name: /efutation/ })
    .getByRole('button')
    .first()
    .click();
  await expect(branches).toContainText('mate cannot be forced by move 3');
});

test('shows cooks, proves that there is no shorter mate, and takes a pasted position', async ({
  page,
}) => {
  await page.goto(link(COOKED, 4));
  await solve(page);
  await expect(page.getByTestId('verdict')).toContainText('Mate in 25 keys');
  await expect(page.getByRole('list', { name: 'Keys' }).getByRole('button')).toHaveCount(5);
  await page.getByLabel('In at most').selectOption('1');
  await solve(page);
  await expect(page.getByTestId('verdict')).toContainText('No mate in 1');

  await page.getByRole('button', { name: 'Share' }).click();
  await expect(page.getByLabel('Link to the position', { exact: true })).toHaveValue(
    /#\/solver\?.*&mate=1$/,
  );
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'Open', exact: true }).click();
  await page.getByLabel('Or paste here').fill(ZUGZWANG);
  await page.getByRole('button', { name: 'Read text' }).click();
  await page.getByRole('button', { name: 'Open: Position' }).click();
  await expectPiece(page, 'Ec3', 'white queen');
  await expect(page.getByTestId('verdict')).toBeEmpty();

  await page.getByRole('link', { name: 'Edit', exact: true }).click();
  await expect(page).toHaveTitle(/[Ee]ditor/);
  await solve(page);
  await expect(page).toHaveTitle(/Mate solver/);
  await expect(page.getByLabel('In at most')).toHaveValue('1');
  await page.getByLabel('In at most').selectOption('2');
  await solve(page);
  await page.getByRole('button', { name: 'KBe4-Cd5' }).click();
  await expect(page.getByRole('region', { name: 'Branches' })).toContainText('Zugzwang');
});

test('shows progress, stops, and names a bad link', async ({ page }) => {
  await page.goto('/#/solver?v=1&variant=raumschach&mate=9');
  await solve(page);
  await expect(page.getByText(/\d+ of 61 first moves tried/)).toBeVisible();
  await page.getByRole('button', { name: 'Stop' }).click();
  await expect(page.getByTestId('verdict')).toContainText('Stopped');
  await expect.poll(() => page.workers().length).toBe(0);

  await page.goto(link(fenOf('raumschach', 'KAa1 QEe4 kEe5'), 2));
  await expect(page.getByRole('alert')).toContainText('check');
});

test.describe('on a German phone', () => {
  test.use({ ...PHONE, locale: 'de-DE' });

  test('solves a problem', async ({ page }) => {
    await page.goto(link(ZUGZWANG, 2));
    await expect(page.getByRole('button', { name: 'Lösen' })).toBeInViewport({ ratio: 1 });
    await page.getByRole('button', { name: 'Lösen' }).tap();
    await page.getByRole('button', { name: 'KBe4-Cd5' }).tap();
    await expect(page.getByRole('region', { name: 'Abspiele' })).toContainText('Es droht nichts');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
