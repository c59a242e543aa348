import { Snapshot } from '../src/game/snapshot.ts';
import {
  button,
  expect,
  expectAccessible,
  PHONE,
  preset,
  seedChance,
  test,
} from './support/app.ts';
import { cell, expectPiece, playMoves } from './support/board.ts';
import { puzzlesOf } from './support/puzzles.ts';

const coachOf = (page) => page.getByTestId('coach');
const shown = (page, variant) => puzzlesOf(variant).find(({ id }) => page.url().endsWith(id));
const ownMoves = ({ line }) => line.filter((_, ply) => ply % 2 === 0);

test.beforeEach(({ page }) => seedChance(page));

test('solves a first puzzle unaided, and keeps rating and streak', async ({ page }) => {
  await page.goto('/#/puzzles');
  await expect(page.getByTestId('rating')).toContainText('500?');
  await expect(page.getByText(/^Computer-generated.*is an estimate/)).toBeVisible();
  const first = shown(page, 'raumschach');
  expect(Math.abs(first.rating - 500)).toBeLessThan(200);
  await playMoves(page, ownMoves(first));
  await expect(coachOf(page)).toContainText('Solved!');
  await expect(page.getByTestId('rating')).toContainText('+');
  await expectAccessible(page);
  await button(page, 'Next').dblclick();
  await expect(page).not.toHaveURL(new RegExp(first.id));

  await page.reload();
  await expect(page.getByRole('link', { name: 'Puzzle 1: solved', exact: true })).toBeVisible();
  await expect(page.getByText('Streak 1 · best 1')).toBeVisible();
});

test('three hints and a reload are still help', async ({ page }) => {
  const { id, line } = puzzlesOf('raumschach').find((puzzle) => puzzle.line.length === 1);
  await page.goto(`/#/puzzles/raumschach/${id}`);
  for (const name of ['Hint', 'More help', 'More help']) await button(page, name).click();
  await page.reload();
  await playMoves(page, line);
  await expect(coachOf(page)).toContainText('Solved with help');
  await expect(page.getByText('Streak 0 · best 0')).toBeVisible();
  await expect(page.getByTestId('rating')).toContainText('−');
});

test('refutes a wrong move on the board, then helps to the mate', async ({ page }) => {
  const { id, fen, line } = puzzlesOf('raumschach').find(
    (puzzle) => puzzle.goal === 'mate' && puzzle.line.length === 5,
  );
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
  await expect(coach).toContainText('Solved with help');
  await expect(page.getByRole('link', { name: /solved with help/ })).toHaveCount(1);
});

test('keeps the first version’s progress, changes rule set and theme, and names a bad link', async ({
  page,
}) => {
  const data = {
    variant: 'hdc',
    grade: 'medium',
    results: { '982b75ac': 'missed' },
    streak: 0,
    bestStreak: 4,
  };
  await preset(page, 'triagonal:puzzles', { version: 1, data });
  await page.goto('/#/puzzles');
  await expect(page.getByText('Streak 0 · best 4')).toBeVisible();
  await page.getByLabel('Theme', { exact: true }).selectOption('missed');
  await expect(page).toHaveURL(/hdc\/982b75ac$/);

  await page.getByLabel('Theme', { exact: true }).selectOption('all');
  await page.getByLabel('Rule set').selectOption('raumschach');
  await expect(page).toHaveURL(/puzzles\/raumschach\//);
  await page.getByLabel('Rule set').selectOption('hdc');
  await expect(page).toHaveURL(/puzzles\/hdc\//);
  await page.getByLabel('Theme', { exact: true }).selectOption('fork');
  await expect.poll(() => shown(page, 'hdc').motifs).toContain('fork');
  await button(page, 'Solution').click();
  await expect(coachOf(page)).toContainText(/A fork: .+ attacks .+ at once/);
  await expect(page.getByRole('link', { name: 'Puzzle 1: missed' })).toBeVisible();

  await page.goto('/#/puzzles/hdc/00000000');
  await expect(page.getByRole('alert')).toContainText('no such puzzle');
  await page.getByRole('link', { name: 'Go to the puzzles' }).click();
  await expect(page.getByLabel('Theme', { exact: true })).toHaveValue('fork');
});

test.describe('on a small German phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 }, locale: 'de-DE' });

  test('opens an HDC puzzle on its prize, and keeps the board in view', async ({ page }) => {
    const { id, fen, line } = puzzlesOf('hdc').find(({ motifs }) => motifs.includes('capture'));
    const stage = page.locator('[data-stage]');
    await page.goto(`/#/puzzles/hdc/${id}`);
    const { to } = Snapshot.fromFen('hdc', fen).parseMove(line[0]);
    await expect(cell(page, to)).toHaveAttribute('role', 'gridcell');
    await expect(stage).toBeInViewport({ ratio: 1 });
    await playMoves(page, line);
    await expect(coachOf(page)).toContainText('Gelöst');
    await expect(button(page, 'Weiter')).toBeInViewport({ ratio: 1 });
    await button(page, 'Mehr').click();
    await page
      .getByRole('main')
      .getByRole('link', { name: 'Analyse', exact: true })
      .scrollIntoViewIfNeeded();
    await expect(stage).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
