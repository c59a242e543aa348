import { spawnSync } from 'node:child_process';
import { Snapshot } from '../src/game/snapshot.ts';
import {
  expectMainLine,
  moveTree,
  SHORT_GAME,
  savedPgn,
  spareTheEngine,
} from './support/analysis.ts';
import {
  button,
  expect,
  expectAccessible,
  holdEngine,
  PHONE,
  switchToGerman,
  test,
} from './support/app.ts';
import { expectPiece, playMoves } from './support/board.ts';
import { openGame } from './support/play.ts';
import { expectInSight, PHONE_SIZES } from './support/viewport.ts';

const MATING_MOVES = '1. Aa2-Aa3 NEb5-Cb4 2. Ac2-Ac3 NCb4-Ab3#';
const BEFORE_THE_BLUNDER =
  'r1knr/ppppp/5/5/5|buqub/ppppp/5/5/5|5/1n3/5/5/5|5/5/5/PPPPP/BUQUB|5/5/P4/1PPPP/RNKNR w - - 1 2';
const VERDICT = /Blunder: allows a forced mate\. \S+ was best\./;

function analyse(args: string[], input = '') {
  return spawnSync('node', ['dist/cli.js', 'analyse', ...args], { input, encoding: 'utf8' });
}

test.describe('in the app', () => {
  test.beforeEach(({ page }) => spareTheEngine(page));

  test('reviews a finished game, and cancelling loses nothing', async ({ page }) => {
    // The engine is held back, so that a review cannot finish before it is cancelled.
    const release = await holdEngine(page);
    const outcome = { winner: 'black', reason: 'checkmate' } as const;
    await openGame(page, { moves: 'Aa2Aa3 Eb5Cb4 Ac2Ac3 Cb4Ab3', outcome });
    await page.getByRole('link', { name: 'Review', exact: true }).click();
    const progress = page.getByRole('progressbar', { name: 'Reviewing: 1 of 5 positions' });
    await expect(progress).toBeVisible();
    await button(page, 'Cancel').click();
    await expect(page.getByRole('progressbar')).toHaveCount(0);
    release();
    await button(page, 'Review the game').click();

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

    const verdict = await white.textContent();
    await holdEngine(page);
    await page.reload();
    await button(page, 'Review again').click();
    await expect(progress).toBeVisible();
    await button(page, 'Cancel').click();
    await page.reload();
    await expect(white).toHaveText(verdict);
    await expect(button(page, 'Review again')).toBeVisible();
    expect(await savedPgn(page)).toMatch(/Ac2-Ac3 \$4 \{\[%eval #-1\]\} \{Blunder[^}]+\} \(2\. /);
  });

  test('opens a saved review, shows the threat, and offers the mistakes again', async ({
    page,
  }) => {
    // White has only the one move, so that no other can be judged a mistake.
    const game = `[FEN "${BEFORE_THE_BLUNDER}"]\n\n2. Ac2-Ac3 NCb4-Ab3# 0-1`;
    const reviewed = analyse(['-', '--depth', '2'], game).stdout;
    const [, best] = /(\S+)\s+was\s+best/.exec(reviewed);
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
    await playMoves(page, Snapshot.fromFen('raumschach', BEFORE_THE_BLUNDER).parseMove(best).uci);
    await expect(remark).toContainText('is the best move');
    await button(page, 'Next').click();
    await expect(page.getByText('You found a better move in 1 of 1 positions.')).toBeVisible();
    await expectMainLine(page, [/Ac2-Ac3/, /NCb4-Ab3#/]);
  });

  test.describe('on a phone', () => {
    test.use(PHONE);

    test('keeps board, verdict and steps in sight, in German too', async ({ page }) => {
      await page.goto(`/#/analysis?${SHORT_GAME}&review=1`);
      const parts = {
        board: page.locator('[data-stage]'),
        remark: page.getByTestId('remark'),
        back: button(page, 'Previous move'),
      };
      const sizes = [...PHONE_SIZES, { width: 320, height: 568 }];
      await page.getByRole('radio', { name: 'Moves' }).check();
      await page.getByTestId('main-row').getByRole('button').last().tap();
      await expect(parts.remark).toContainText('Next mistake');
      await expectInSight(page, parts, sizes);

      await page.getByRole('radio', { name: 'Review' }).check();
      for (const size of sizes) {
        await page.setViewportSize(size);
        await page.getByRole('slider').tap({ position: { x: 2, y: 20 } });
        await expectPiece(page, 'Aa2', 'white pawn');
        await button(page.getByRole('region', { name: 'White', exact: true }), /blunder/).tap();
        await expect(parts.remark).toContainText('Black mates');
        await expectInSight(page, parts);
      }

      await page.setViewportSize(PHONE.viewport);
      await page.emulateMedia({ colorScheme: 'dark' });
      await switchToGerman(page);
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
