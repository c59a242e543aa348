import { writePositionQuery } from '../src/game/link.ts';
import { MENAGERIE } from '../src/notation/testing/rule-sets.ts';
import { writeProblemQuery } from '../src/solver/problem/formats.ts';
import { fenOf } from '../src/solver/testing/positions.ts';
import { button, expect, expectAccessible, PHONE, saved, test } from './support/app.ts';
import { cell, expectPiece, playMoves } from './support/board.ts';

const ZUGZWANG = fenOf('raumschach', 'KBe4 QEc3 pEe4 kEd5');
const COOKED = fenOf('raumschach', 'kAe1 KBb2 QCe2');
const link = (fen, mate) => `/#/solver?${writePositionQuery('raumschach', fen)}&mate=${mate}`;
const HELPMATE = {
  variant: 'raumschach-classic',
  fen: 'White KAc1 REa2 NDd2, Black KCa1',
  stipulation: 'h#2',
};
const posed = (screen, problem) => `/#/${screen}?${writeProblemQuery(problem)}`;
const verdict = (page) => page.getByTestId('verdict');
const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const solve = (page) => page.getByRole('button', { name: 'Solve', exact: true }).click();

test('solves the example, refutes a try, shows cooks and takes a pasted position', async ({
  page,
}) => {
  await page.goto('/#/solver');
  await solve(page);
  await expect(page.getByTestId('verdict')).toContainText('Sound.One solution.');
  await page.getByRole('radio', { name: 'Branches' }).check();
  const branches = page.getByRole('region', { name: 'Branches' });
  await branches.getByRole('button', { name: 'REb4-Eb3' }).click();
  await expectPiece(page, 'Eb3', 'white rook');
  await expect(branches.getByRole('heading', { name: /^Met by 2\./ }).first()).toBeVisible();
  await expectAccessible(page);

  const stops = page.getByRole('navigation', { name: 'Current line' }).getByRole('button');
  for (const count of [3, 4, 5, 6]) {
    await page.getByRole('button', { name: 'Next move' }).click();
    await expect(stops).toHaveCount(count);
  }
  await expect(branches).toHaveText('Checkmate');

  await page.getByRole('button', { name: 'Start', exact: true }).click();
  await playMoves(page, 'Eb4Eb5');
  await expect(branches).toContainText('Mate cannot be forced by move 3');
  await branches
    .getByRole('list', { name: /efutation/ })
    .getByRole('button')
    .first()
    .click();
  await expect(stops).toHaveCount(3);
  await expect(branches).toHaveText('Mate cannot be forced by move 3 from here.');

  await page.goto(link(COOKED, 2));
  await solve(page);
  await expect(verdict(page)).toContainText('Cooked: more solutions than intended.5 solutions.');
  await page.getByLabel('Moves', { exact: true }).selectOption('1');
  await expect(verdict(page)).toBeEmpty();
  await solve(page);
  await expect(verdict(page)).toHaveText('No solution.');

  await paste(page, ZUGZWANG);
  await button(page, 'Open: Position').click();
  await expectPiece(page, 'Ec3', 'white queen');
  await expect(heading(page, 'Mate in 1')).toBeVisible();
  await expect(verdict(page)).toBeEmpty();

  await paste(page, new URL(link(fenOf('raumschach', 'KAa1 qBb2 kCc3'), 4), page.url()).href);
  await expect(heading(page, 'Mate in 4')).toBeVisible();
  await solve(page);
  await expect(verdict(page)).toHaveText('The position is already checkmate.');
});

async function paste(page, text) {
  await button(page, 'Open').click();
  await page.getByLabel('Or paste here').fill(text);
  await button(page, 'Read text').click();
}

test('keeps author and twins through the editor, a reload, the menu, a file and a save', async ({
  page,
}) => {
  await page.goto(posed('solver', { ...HELPMATE, stipulation: '#2' }));
  await page.getByLabel('Stipulation').selectOption('h#');
  await button(page, 'Author and twins').click();
  await page.getByLabel('Author', { exact: true }).fill('A. <b>Composer');
  await page.getByLabel('Cell', { exact: true }).fill('Dd3');
  await page.getByLabel('To', { exact: true }).fill('cc4');
  await page.keyboard.press('Escape');
  await expect(page.getByText('This twin hasn’t been added yet')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveText('No man stands on Dd3.');
  await page.getByLabel('Cell', { exact: true }).fill('Dd2');
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await page.getByRole('link', { name: 'Edit', exact: true }).click();
  await page.getByText('Shift, mirror, rotate').click();
  await button(page, 'Mirror left and right').click();
  await page.reload();
  await button(page, 'Share').click();
  await expect(page.getByLabel('Link to the problem', { exact: true })).toHaveValue(
    /#\/problem\?.*stip=h%232/,
  );
  const file = await saved(page, 'Save as a file');
  await page.keyboard.press('Escape');
  await solve(page);

  const card = page.getByRole('region', { name: 'Problem' });
  const expectProblem = async () => {
    await expect(heading(page, 'Helpmate in 2')).toBeVisible();
    await expect(card).toContainText('A. <b>Composer');
    await expect(card).toContainText('b) wNDb2→Cc4');
  };
  await expectProblem();
  await page.getByRole('link', { name: 'Solver', exact: true }).click();
  await expect(page).toHaveURL(/stip=h%232/);
  await solve(page);
  await expect(verdict(page)).toContainText('b) Unsound');
  await button(page, 'NCc4-Ce3+').click();
  await expectPiece(page, 'Ce3', 'white knight');
  await expectAccessible(page);
  await button(page, 'Save').click();

  await page.goto(link(COOKED, 2));
  await button(page, 'My problems').click();
  await page
    .getByRole('link', { name: /^h#2 \(3\+1\)/ })
    .first()
    .click();
  await expectProblem();
  await page.goBack();
  await expect(heading(page, 'Mate in 2')).toBeVisible();
  await paste(page, file.text);
  await expectProblem();
});

test('poses a shared problem as a challenge, and defends against each move', async ({ page }) => {
  await page.goto(posed('problem', { variant: 'raumschach', fen: ZUGZWANG, stipulation: '#2' }));
  await expect(page.getByText('Play White, and force mate.')).toBeVisible();
  await expect(page.locator('main')).not.toContainText('Cd5');
  await playMoves(page, 'Be4Ae4');
  await button(page, 'Try again').click();
  await playMoves(page, 'Be4Cd5');
  await expect(page.getByText('Right. Go on.')).toBeVisible();
  await expectAccessible(page);

  await page.goto('/#/games');
  await expect(page).toHaveTitle(/My games/);
  await paste(
    page,
    new URL(posed('solver', { ...HELPMATE, twins: ['remove Ea2'] }), page.url()).href,
  );
  for (const move of ['Ca1Ba1', 'Dd2Bc2', 'Ba1Aa1', 'Ea2Aa2']) {
    await playMoves(page, move);
    await expect(page.getByText(/^(Right\. Go on\.|Solved!)$/)).toBeVisible();
  }
  await button(page, 'Next twin').click();
  await button(page, 'Solution').click();
  await expect(page.getByText('No solution.')).toBeVisible();
});

test('edits, prints and solves under a rule file', async ({ page }) => {
  await page.goto(`/#/editor?${writePositionQuery(MENAGERIE, MENAGERIE.start)}`);
  await page.getByLabel('List of men', { exact: true }).fill('White GBb2');
  await page.reload();
  await button(page, 'Share').click();
  await page.getByRole('radio', { name: 'Stacked' }).check();
  await page.getByRole('switch', { name: 'Black and white' }).check();
  const picture = page.getByRole('img', { name: 'Diagram of the position' });
  expect(decodeURIComponent(await picture.getAttribute('src'))).toContain('href="#white-G-mono"');
  await page.keyboard.press('Escape');

  await page.getByLabel('List of men', { exact: true }).fill('White KAa1 GBb2, Black KDf5');
  await solve(page);
  await page.getByLabel('Moves', { exact: true }).selectOption('1');
  await solve(page);
  await expect(verdict(page)).toHaveText('No solution.');
  await expect(page.getByRole('region', { name: 'Problem' })).toContainText(MENAGERIE.name);
});

test('shows progress, stops, names a bad link and shares one that opens', async ({ page }) => {
  await page.goto('/#/solver?v=1&variant=raumschach&mate=9');
  await solve(page);
  await expect(page.getByText(/\d+ of 61 first moves tried/)).toBeVisible();
  await page.getByRole('button', { name: 'Stop' }).click();
  await expect(page.getByTestId('verdict')).toContainText('Stopped');
  await expect.poll(() => page.workers().length).toBe(0);

  await solve(page);
  await expect.poll(() => page.workers().length).toBe(1);
  await page.getByLabel('Moves', { exact: true }).selectOption('8');
  await expect(verdict(page)).toBeEmpty();
  await expect.poll(() => page.workers().length).toBe(0);

  await page.goto(link(fenOf('raumschach', 'KAa1 QEe4 kEe5'), 2));
  await expect(page.getByRole('alert')).toContainText('check');

  await page.goto(posed('solver', { ...HELPMATE, twins: ['remove Cc3'] }));
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('are left out');
  await page.goto(await page.getByLabel('Link to the problem', { exact: true }).inputValue());
  await expect(button(page, 'Solution')).toBeVisible();
});

test.describe('on a German phone', () => {
  test.use({ ...PHONE, locale: 'de-DE' });

  test('solves a problem', async ({ page }) => {
    await page.goto(link(ZUGZWANG, 2));
    await expect(page.getByRole('button', { name: 'Lösen' })).toBeInViewport({ ratio: 1 });
    await page.getByRole('button', { name: 'Lösen' }).tap();
    await expect(verdict(page)).toBeInViewport({ ratio: 1 });
    await button(page, '1.KBe4-Cd5!').tap();
    await page.getByRole('radio', { name: 'Abspiele' }).check();
    await expect(page.getByRole('region', { name: 'Abspiele' })).toContainText('Es droht nichts');
    await expect(cell(page, 'Cd5')).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
