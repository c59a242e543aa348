import { spawnSync } from 'node:child_process';
import {
  button,
  expectMainLine,
  moveTree,
  SHORT_GAME,
  savedPgn,
  spareTheEngine,
} from './support/analysis.ts';
import { expect, expectAccessible, PHONE, test } from './support/app.ts';
import { expectPiece, playMoves } from './support/board.ts';

const MATING_MOVES = '1. Aa2-Aa3 NEb5-Cb4 2. Ac2-Ac3 NCb4-Ab3#';
const VERDICT = /Blunder: allows a forced mate\. \S+ was best\./;

function analyse(args: string[], input = '') {
  return spawnSync('node', ['dist/cli.js', 'analyse', ...args], { input, encoding: 'utf8' });
}

test.describe('in the app', () => {
  test.beforeEach(({ page }) => spareTheEngine(page));

  test('reviews a finished game in one click', async ({ page }) => {
    await page.goto('/#/?v=1&variant=raumschach');
    await page.getByRole('radio', { name: 'Same screen' }).check();
    await button(page, 'Start game').click();
    await playMoves(page, 'Aa2Aa3 Eb5Cb4 Ac2Ac3 Cb4Ab3');
    await page.getByRole('link', { name: 'Review', exact: true }).click();

    const white = page.getByRole('region', { name: 'White', exact: true });
    await expect(white).toContainText(/\d+% Accuracy/);
    await page
      .getByRole('slider', { name: 'Evaluation graph' })
      .click({ position: { x: 2, y: 40 } });
    await expectPiece(page, 'Aa2', 'white pawn');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('ArrowRight');
    await button(white, /blunder/).click();
    await expect(moveTree(page).locator('[aria-current]')).toContainText('Ac2-Ac3??');
    await expect(moveTree(page)).toContainText(VERDICT);
    await expect(page.locator('[data-line="green"]')).toBeAttached();
    await expectAccessible(page);

    await page.reload();
    await expect(white).toContainText(/\d+% Accuracy/);
    expect(await savedPgn(page)).toMatch(/Ac2-Ac3 \$4 \{\[%eval #-1\]\} \{Blunder[^}]+\} \(2\. /);
  });

  test('shows progress, can be cancelled, and goes on later', async ({ page }) => {
    await page.goto(`/#/analysis?${SHORT_GAME}`);
    // The engine is held back, so that the review cannot finish before it is cancelled.
    const { promise: released, resolve: release } = withResolvers();
    await page.context().route(/worker/, (route) => released.then(() => route.continue()));
    await button(page, 'Review the game').click();
    await expect(
      page.getByRole('progressbar', { name: 'Reviewing: 1 of 5 positions' }),
    ).toBeVisible();
    await button(page, 'Cancel').click();
    await expect(page.getByRole('progressbar')).toHaveCount(0);
    release();
    await button(page, 'Review the game').click();
    await expect(moveTree(page)).toContainText(VERDICT);
  });

  test('opens a saved review, shows the threat, and offers the mistakes again', async ({
    page,
  }) => {
    const reviewed = analyse(['-', '--depth', '2'], `${MATING_MOVES} 0-1`).stdout;
    await page.goto('/#/analysis');
    await button(page, 'Open').click();
    await page.getByRole('dialog').getByRole('textbox').fill(reviewed);
    await page.getByRole('dialog').getByRole('button', { name: /^Read/ }).click();
    await button(page.getByRole('region', { name: 'White', exact: true }), '1 blunder').click();
    const remark = page.getByTestId('remark');
    await expect(remark).toContainText(/Black mates with NCb4-\u2060?Ab3#/);
    await expect(page.locator('[data-line="red"][data-to="Ab3"]').first()).toBeAttached();

    await page.keyboard.press('ArrowLeft');
    await button(page, 'Show threat').click();
    await expect(remark).toContainText(/threat/i);

    await button(page, 'Retry my mistakes').click();
    await page.goBack();
    await button(page, 'Retry my mistakes').click();
    await playMoves(page, 'Ac2Ac3');
    await expect(remark).toContainText('That is the move that was played. Now Black mates');
    await button(page, 'Try again').click();
    await playMoves(page, 'Bb2Bb3');
    await expect(remark).toContainText(/is the best move|is good enough/);
    await button(page, 'Next').click();
    await expect(page.getByText('You found a better move in 1 of 1 positions.')).toBeVisible();
    await expectMainLine(page, [/Aa2-Aa3/, /NEb5-Cb4/, /Ac2-Ac3/, /NCb4-Ab3#/]);
  });

  test.describe('on a phone', () => {
    test.use(PHONE);

    test('keeps the board in view while the list and the graph are used', async ({ page }) => {
      await page.goto(`/#/analysis?${SHORT_GAME}&review=1`);
      const expectAllInView = async () => {
        for (const part of [page.locator('[data-stage]'), page.getByTestId('remark')])
          await expect(part).toBeInViewport({ ratio: 0.99 });
        await expect(button(page, 'Previous move')).toBeInViewport({ ratio: 0.99 });
        expect(await page.evaluate(() => document.body.scrollWidth <= innerWidth)).toBe(true);
      };
      for (const [width, height] of [
        [390, 720],
        [360, 640],
        [375, 553],
        [844, 340],
        [320, 568],
      ]) {
        await page.setViewportSize({ width, height });
        await page.getByRole('radio', { name: 'Review' }).check();
        await page.getByRole('slider').tap({ position: { x: 2, y: 20 } });
        await expectPiece(page, 'Aa2', 'white pawn');
        await button(page.getByRole('region', { name: 'White', exact: true }), /blunder/).tap();
        await expect(page.getByTestId('remark')).toContainText('Black mates');
        await expectAllInView();
        await page.getByRole('radio', { name: 'Moves' }).check();
        await page.getByTestId('main-row').getByRole('button').last().tap();
        await expectPiece(page, 'Ab3', 'black knight');
        await expectAllInView();
      }
    });
  });

  test.describe('on a German phone', () => {
    test.use({ ...PHONE, locale: 'de-DE', colorScheme: 'dark' });

    test('keeps the steps and the verdict in sight', async ({ page }) => {
      await page.goto(`/#/analysis?${SHORT_GAME}&ply=3&review=1`);
      const remark = page.getByTestId('remark');
      await expect(remark).toContainText(/^Grober Fehler: lässt ein/);
      await expect(remark).toBeInViewport();
      await expect(button(page, 'Voriger Zug')).toBeInViewport();
      const tool = await page.locator('[data-last-move]').boundingBox();
      const verdict = await remark.boundingBox();
      expect(tool.y + tool.height, 'the board’s tools are clear of the dock').toBeLessThan(
        verdict.y,
      );
      await expectAccessible(page);
    });
  });
});

function withResolvers() {
  let resolve = () => {};
  const promise = new Promise<void>((done) => {
    resolve = done;
  });
  return { promise, resolve };
}

test.describe('triagonal analyse', () => {
  test('annotates the readable games of a file, and reports the other', () => {
    const file = `[Event "Bad"]\n\n1. RAa1-Aa4 *\n\n[Event "Good"]\n\n${MATING_MOVES} 0-1`;
    const { status, stdout, stderr } = analyse(['-', '--depth', '3'], file);
    expect(stdout.replace(/\s+/g, ' ')).toMatch(VERDICT);
    expect(stdout).toMatch(/\[WhiteAccuracy "\d+"\]/);
    expect(stderr).toContain('error: Game 1, line 3');
    expect(status).toBe(1);
  });

  test('gives the best lines of a position, scored for White', () => {
    const fen =
      'r1knr/ppppp/5/5/5|buqub/ppppp/5/5/5|5/1n3/5/5/5|5/5/5/PPPPP/BUQUB|5/5/P1P2/1P1PP/RNKNR b - - 0 2';
    const rows = analyse(['--fen', fen, '--depth', '2', '--lines', '2'])
      .stdout.trimEnd()
      .split('\n');
    expect(rows).toHaveLength(3);
    expect(rows[1]).toBe('    #-1  2... NCb4-Ab3#');
    expect(analyse(['game.pgn', '--fen', fen]).status).toBe(2);
  });
});
