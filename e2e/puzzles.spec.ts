import { readFileSync } from 'node:fs';
import { Snapshot } from '../src/game/snapshot.ts';
import { expect, expectAccessible, PHONE, test } from './support/app.ts';
import { expectPiece, playMoves } from './support/board.ts';

const puzzlesOf = (variant) =>
  JSON.parse(readFileSync(`src/web/features/puzzles/data/${variant}.generated.json`, 'utf8'))
    .puzzles;
const button = (page, name) => page.getByRole('button', { name, exact: true });

test('solves a first puzzle unaided, and keeps the progress', async ({ page }) => {
  const [first, second] = puzzlesOf('raumschach');
  await page.goto('/#/puzzles');
  await expect(page).toHaveURL(new RegExp(first.id));
  await expect(page.getByText(/^Computer-generated/)).toBeVisible();
  await playMoves(page, first.line);
  await expect(page.getByTestId('coach')).toContainText('With no hint and no mistake');
  await expectAccessible(page);
  await button(page, 'Next puzzle').click();
  await expect(page).toHaveURL(new RegExp(second.id));

  await page.reload();
  await expect(page.getByRole('link', { name: 'Puzzle 1: solved', exact: true })).toBeVisible();
  await expect(page.getByText('Streak 1 · best 1')).toBeVisible();
});

test('refutes a wrong move on the board, then helps to the mate', async ({ page }) => {
  const { id, fen, line } = puzzlesOf('raumschach').find((puzzle) => puzzle.line.length === 5);
  const position = Snapshot.fromFen('raumschach', fen);
  const key = position.parseMove(line[0]);
  const wrong = position.legalMoves().find(({ uci }) => uci !== key.uci);
  const coach = page.getByTestId('coach');
  await page.goto(`/#/puzzles/raumschach/${id}`);

  await playMoves(page, [wrong.uci]);
  await expect(coach).toContainText('there is no mate in 2');
  const [, written] = /After (\S+)/.exec(await coach.innerText());
  const reply = position.after(wrong).parseMove(written);
  await expectPiece(page, reply.to, `${reply.side} ${reply.promotion ?? reply.piece}`);
  await button(page, 'Try again').click();
  await expectPiece(page, wrong.from, `${wrong.side} ${wrong.piece}`);

  await button(page, 'Hint').click();
  await expect(coach).toContainText(`on ${key.from}`);
  await button(page, 'More help').click();
  await expect(coach).toContainText(`Level ${key.to[0]}`);
  await button(page, 'More help').click();
  await expect(coach).toContainText(`Play ${key.san}`);
  await playMoves(page, [line[0], line[2], line[4]]);
  await expect(coach).toContainText('With some help');
  await expect(page.getByRole('link', { name: /solved with help/ })).toHaveCount(1);
});

test('changes rule set and difficulty, shows a solution, and names a bad link', async ({
  page,
}) => {
  await page.goto('/#/puzzles');
  await page.getByLabel('Rule set').selectOption('hdc');
  await expect(page).toHaveURL(/puzzles\/hdc\//);
  await page.getByRole('radio', { name: 'Easy' }).press('ArrowRight');
  await expect(page.getByText('HyperDimension Chess · Medium')).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Medium' })).toBeFocused();
  await button(page, 'Solution').click();
  await expect(page.getByRole('list', { name: 'Moves' })).toContainText('#');
  await expect(page.getByRole('link', { name: 'Puzzle 1: missed' })).toBeVisible();

  await page.goto('/#/puzzles/hdc/00000000');
  await expect(page.getByRole('alert')).toContainText('no such puzzle');
  await page.getByRole('link', { name: 'Go to the puzzles' }).click();
  await expect(page.getByText('HyperDimension Chess · Medium')).toBeVisible();
});

test.describe('on a German phone', () => {
  test.use({ ...PHONE, locale: 'de-DE' });

  test('solves an HDC puzzle', async ({ page }) => {
    const [{ id, line }] = puzzlesOf('hdc');
    await page.goto(`/#/puzzles/hdc/${id}`);
    await playMoves(page, line);
    await expect(page.getByTestId('coach')).toContainText('Gelöst');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
