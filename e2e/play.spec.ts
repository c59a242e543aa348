import { writePositionQuery } from '../src/game/link.ts';
import { readMen } from '../src/game/men.ts';
import { button, expect, expectAccessible, PHONE, switchOffWebGl, test } from './support/app.ts';
import { cell, expectPiece, playMoves } from './support/board.ts';
import {
  dismissCoach,
  FRIEND,
  listedMoves,
  openGame,
  PIP,
  resign,
  startGame,
} from './support/play.ts';

const KNIGHT_MATE = 'Aa2Aa3 Eb5Cb4 Ac2Ac3 Cb4Ab3';
const HDC_MATE =
  'e1-VIIe3-VI f7-IVf5-IV a2-IVa4-IV e8-IVf7-IV e2-IVe4-IV f7-IVf6-V d1-IVh5-IV f6-Vf6-IV h5-IVf5-IV'.split(
    ' ',
  );

test('two friends play to mate, then the computer replies under the same rules', async ({
  page,
}) => {
  await dismissCoach(page);
  await startGame(page, { rules: 'Raumschach Classic', choose: [FRIEND] });
  await playMoves(page, KNIGHT_MATE);
  await expect(page.getByTestId('game-over')).toContainText('Black winsCheckmate');
  await expect(page.getByRole('log')).toContainText('Black wins. Checkmate.');
  await expect(page.locator('[data-draggable]')).toHaveCount(0);

  await startGame(page, { choose: ['Computer'] });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Raumschach Classic');
  await playMoves(page, 'Aa2Aa3');
  await expect(listedMoves(page)).toHaveCount(2);
  await expect(page.getByText('Your move')).toBeVisible();
});

test('a game of HDC ends in mate', async ({ page }) => {
  await openGame(page, { variant: 'hdc', moves: HDC_MATE.slice(0, -2).join(' ') });
  await playMoves(page, HDC_MATE.slice(-2));
  await expect(page.getByTestId('game-over')).toContainText('White winsCheckmate');
});

test('steps, undoes and redoes, across a reload, a second tab and the handbook', async ({
  page,
  context,
}) => {
  await switchOffWebGl(page);
  await openGame(page, { moves: 'Aa2Aa3 Eb5Cb4' });
  await listedMoves(page).last().click();
  await page.keyboard.press('ArrowLeft');
  await expectPiece(page, 'Eb5', 'black knight');
  await expect(page.locator('[data-draggable]')).toHaveCount(0);
  await page.getByRole('button', { name: 'Back to the game' }).click();
  await expectPiece(page, 'Cb4', 'black knight');

  await button(page, 'Flip the board').click();
  // The reload comes before the database can have the change.
  await Promise.all([
    page.waitForEvent('load'),
    button(page, 'Undo').evaluate((undo: HTMLElement) => {
      undo.click();
      location.reload();
    }),
  ]);
  await expect(page.locator('[data-player]').first()).toHaveAttribute('data-player', 'white');
  await expect(listedMoves(page)).toHaveText(['Aa2-Aa3']);
  await button(page, 'Redo').click();
  await expectPiece(page, 'Cb4', 'black knight');

  const second = await context.newPage();
  await second.goto('/#/play');
  await playMoves(second, 'Ac2Ac3');
  await expect(listedMoves(page)).toHaveCount(3);
  await second.close();

  await page.getByRole('main').getByRole('link', { name: 'Handbook' }).click();
  await expect(page).toHaveTitle(/Handbook/);
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await page.getByRole('link', { name: 'Continue your game' }).click();
  await expect(listedMoves(page)).toHaveCount(3);
});

test('the computer declines a draw when it is ahead', async ({ page }) => {
  const ahead = readMen('raumschach', 'White KAa1 PAb2, Black KEe5 QEd5 QDe5').fen();
  await openGame(page, { fen: ahead, computer: PIP });
  await button(page, 'Draw').click();
  await expect(page.getByText('Pip declines the draw.')).toBeVisible();
});

test('against the computer: hint, resignation, rematch and review', async ({ page }) => {
  await dismissCoach(page);
  await startGame(page, { choose: ['Black'] });
  await expect(listedMoves(page)).toHaveCount(1);
  await button(page, 'Hint').press('Enter');
  await expect(page.locator('[data-line="blue"]')).toBeAttached();
  await expect(button(page, 'Hint')).toBeFocused();

  await resign(page);
  await expect(page.getByTestId('game-over')).toContainText('Black resigned');
  await expect(button(page, 'Play Pip again')).toBeVisible();
  await expectAccessible(page);
  // Both clicks come before the screen changes, and must make one game.
  await button(page, 'Rematch').evaluate((rematch: HTMLElement) => {
    rematch.click();
    rematch.click();
  });
  await expect(page.locator('[data-player="white"]')).toContainText('You');

  await page.getByRole('link', { name: 'My games' }).click();
  await expect(page.getByRole('listitem')).toContainText(['Unfinished', 'You lost']);
  await expectAccessible(page);
  await button(page, 'Delete').first().click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByRole('listitem')).toHaveCount(1);
  await button(page, 'Review').click();
  await expect(page).toHaveURL(/#\/analysis/);
});

test('a first game has a coach, who stops a move that loses the queen', async ({ page }) => {
  await startGame(page);
  await playMoves(page, 'Bc1Dc3');
  await expect(page.getByTestId('coach')).toContainText(/Wait! Their \w+ can take your queen/);
  await expect(page.locator('[data-line="red"]').first()).toBeAttached();
  await expectAccessible(page);
  await page.reload();
  await button(page, 'Safe moves').press('Enter');
  await expectPiece(page, 'Bc1', 'white queen');
  await expect(page.locator('[data-line="green"]').first()).toBeAttached();
  await expect(page.getByTestId('coach')).toBeFocused();

  await startGame(page);
  await button(page, 'Turn the coach off').click();
  await startGame(page);
  await expect(button(page, 'Coach')).toHaveAttribute('aria-pressed', 'false');
});

test('a win is celebrated, and leads to a position to retry', async ({ page }) => {
  const position = readMen('raumschach', 'White KCa4 QDc1 QAe4, Black KEa5');
  await openGame(page, { fen: position.fen(), computer: PIP });
  const mate = position.legalMoves().find(({ san }) => san.endsWith('#'))?.uci ?? '';
  await playMoves(page, mate);
  await expect(page.getByTestId('game-over')).toContainText('You won!');
  await expect(page.getByTestId('game-over')).toContainText('You found the checkmate');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Retry move 1' }).click();
  await expect(page.getByText('Can you find the move again?')).toBeVisible();
  await playMoves(page, mate);
  await expect(page.getByText('Well done')).toBeVisible();
  await button(page, 'Done').click();
  await expect(page.getByTestId('game-over')).toBeVisible();
});

test('friends decline and agree a draw, and lose on time', async ({ page }) => {
  await page.clock.install();
  await startGame(page, { choose: [FRIEND, 'Clock'] });
  await button(page, 'Draw').click();
  await button(page, 'Decline').click();
  await button(page, 'Draw').click();
  await button(page, 'Accept').click();
  await expect(page.getByTestId('game-over')).toContainText('By agreement');

  await button(page, 'Rematch').click();
  await expect(page.getByTestId('game-over')).toBeHidden();
  await playMoves(page, 'Aa2Aa3 Eb5Cb4');
  await page.clock.fastForward('12:01');
  await page.reload();
  await expect(page.getByRole('timer', { name: 'White’s clock' })).toHaveText(/^2:/);
  await page.clock.fastForward('03:00');
  await expect(page.getByTestId('game-over')).toContainText('White ran out of time');
  await expect(page.getByRole('timer')).toHaveText(['15:00', '0:00.0']);
});

test('starts from a link, with all of HDC in view and a word on the lone queen', async ({
  page,
}) => {
  await page.goto('/#/?v=1&variant=hdc&fen=8');
  await expect(page.getByRole('alert')).toContainText('position string');
  await expectAccessible(page);

  const levels = ['4k3/8/8/8/8/8/8/8', ...Array(6).fill('8/8/8/8/8/8/8/8'), '8/8/8/8/8/8/8/KQ6'];
  await startGame(page, {
    url: `/#/new?${writePositionQuery('hdc', `${levels.join('|')} w - - 0 1`)}`,
  });
  await expectPiece(page, 'b1-I', 'white queen');
  await expect(page.getByText('can rarely force mate')).toBeVisible();
  for (const corner of ['a1-I', 'h1-IV', 'a8-V', 'h8-VIII'])
    await expect(cell(page, corner)).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(900);
});

test.describe('on a phone, in German and dark', () => {
  test.use({ ...PHONE, locale: 'de-AT', colorScheme: 'dark' });

  test('plays to mate and finds its way by the menu', async ({ page }) => {
    await page.goto('/#/new');
    await expect(page.locator('html')).toHaveAttribute('lang', 'de');
    await page.getByRole('radio', { name: 'Zu zweit' }).tap();
    await expectAccessible(page);
    await button(page, 'Partie starten').tap();
    await playMoves(page, KNIGHT_MATE);
    await expect(page.getByRole('heading', { name: 'Schwarz gewinnt' })).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await button(page, 'Menü').tap();
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Partien' }).tap();
    await expect(page.getByRole('listitem')).toContainText('Schachmatt');
  });
});
