import { button, expect, expectAccessible, holdEngine, PHONE, saved } from './support/app.ts';
import { cell, expectPiece, playMoves } from './support/board.ts';
import { accept, cuttableLine, invite, playerBar, test } from './support/online.ts';
import { listedMoves, resign } from './support/play.ts';

const MARKUP_NAME = '<b>"Bo"</b>';

test('two players and a spectator see a game to mate, though one drops out and returns', async ({
  page: white,
  visitor,
}) => {
  await white.goto('/#/new?against=online');
  await expect(button(white, 'Invite a friend')).toBeEnabled();
  await expectAccessible(white);
  const link = await invite(white, 'Ada');
  await expect(white.getByRole('dialog')).toContainText('works on this computer only');
  await expect(white.getByRole('dialog')).toContainText(/same command.*--host 0\.0\.0\.0/);

  const [black, spectator] = [await visitor(), await visitor()];
  const line = await cuttableLine(black);
  await black.goto(link);
  await accept(black, MARKUP_NAME);
  await spectator.goto(link);
  await expect(playerBar(spectator, 'black')).toContainText(MARKUP_NAME);
  await expect(white.getByRole('img', { name: '1 spectator' })).toBeVisible();
  await expect(white).toHaveTitle(/^\(1\) Ada/);
  for (const page of [white, spectator])
    await expect(page.getByRole('main').locator('[href*="analysis"]')).toHaveCount(0);

  await playMoves(white, 'Aa2Aa3');
  await expect(white).toHaveTitle(/^Ada/);
  await playMoves(black, 'Ea4Ea3');
  await expect(listedMoves(white)).toHaveCount(2);
  await expect(cell(spectator, 'Ab1')).not.toHaveAttribute('data-draggable');

  await line.cut();
  await expect(playerBar(white, 'black')).toContainText('Not connected');
  await expect(listedMoves(spectator)).toHaveCount(2);
  await button(spectator, 'Previous move').click();
  await playMoves(white, 'Ab1Cb2');
  await expect(listedMoves(spectator)).toHaveCount(3);
  await expect(cell(spectator, 'Ea4'), 'a spectator who steps back stays there').toHaveAttribute(
    'data-piece',
  );
  await expect(black.getByText('No connection to the server')).toBeVisible();
  line.mend();
  await expectPiece(black, 'Cb2', 'white knight');

  // A move made while cut off survives even a reload.
  await line.cut();
  await playMoves(black, 'Ec4Ec3');
  await expect(black.getByText('Your move is not confirmed yet')).toBeVisible();
  await expectAccessible(black);
  await black.reload();
  await expect(listedMoves(white)).toHaveCount(3);
  line.mend();
  await expectPiece(white, 'Ec3', 'black pawn');
  await expect(playerBar(white, 'black').getByRole('img', { name: 'Connected' })).toBeVisible();

  await playMoves(white, 'Cb2Eb3');
  for (const page of [white, black, spectator]) {
    await expect(page.getByTestId('game-over')).toContainText('Checkmate');
    await expect(listedMoves(page)).toHaveCount(5);
  }

  const { text: pgn } = await saved(spectator, 'Download PGN');
  expect(pgn).toContain(String.raw`[Black "<b>\"Bo\"</b>"]`);
  expect(pgn).toContain(`[Site "${link}"]`);
  expect(pgn).toMatch(/NCb2-Eb3#.*1-0/s);
  await holdEngine(spectator);
  await spectator.getByRole('link', { name: 'Review' }).click();
  await expect(spectator).toHaveURL(/#\/analysis/);
  await expect(spectator.getByRole('button', { name: /NCb2-Eb3#/ }).first()).toBeVisible();

  await button(black, 'Rematch').click();
  await button(white, 'Accept').click();
  for (const page of [white, black])
    await expect(playerBar(page, 'white')).toContainText(MARKUP_NAME);
});

test('a lobby game from a position: takeback, draw offer, and a move that comes too late', async ({
  page: white,
  visitor,
}) => {
  const fen = 'k4/4r/5/5/5|5/5/5/5/5|5/5/5/5/5|5/5/5/5/5|5/5/5/PP3/2K2 w - - 0 1';
  await white.goto(`/#/online?${new URLSearchParams({ v: '1', variant: 'raumschach', fen })}`);
  await expect(white.getByRole('searchbox', { name: 'Starting position' })).toHaveValue(fen);
  await white.getByLabel('Your name').fill('Cleo');
  await white.getByRole('radio', { name: 'White' }).check();
  await white.getByRole('radio', { name: 'No clock' }).check();
  await button(white, 'Post in the lobby').click();

  const black = await visitor(PHONE);
  const line = await cuttableLine(black);
  await black.goto('/#/online');
  await black
    .getByRole('link', { name: /Cleo.*No clock.*You play Black/ })
    .first()
    .click();
  await accept(black, 'Dan');
  await playMoves(white, 'Aa2Aa3');
  await button(white, 'Takeback').click();
  await button(black, 'Accept').click();
  await expectPiece(white, 'Aa2', 'white pawn');
  await playMoves(white, 'Ab2Ab3');
  await playMoves(black, 'Ee4Ee3');
  await button(black, 'Draw').click();
  await button(white, 'Decline').click();
  await expect(black.getByText('declined the draw')).toBeVisible();
  await playMoves(white, 'Aa2Aa3');
  await expectPiece(black, 'Aa3', 'white pawn');

  await line.cut();
  await playMoves(black, 'Ee3Ee2');
  await resign(white);
  await expect(white.getByTestId('game-over')).toContainText('White resigned');
  line.mend();
  await expect(black.getByRole('alert').filter({ hasText: 'did not count' })).toBeVisible();
  await expectPiece(black, 'Ee3', 'black rook');
  await black.getByRole('link', { name: 'Lobby' }).click();
  await expect(black.getByRole('link', { name: /Cleo.*Won/ })).toBeVisible();
});

test('a guest moves to another device, which speaks German', async ({ page, visitor }) => {
  await page.goto('/#/online');
  await invite(page, 'Eve');
  await page.goto('/#/online');
  await button(page, 'Use another device').click();
  const other = await visitor({ ...PHONE, locale: 'de-DE' });
  await other.goto('/#/new?against=online');
  await button(other, 'In der Lobby anbieten').click();
  await expect(other).toHaveURL(/#\/online\/./);
  await other.goto(await page.getByLabel('Your private link').inputValue());
  await button(other, 'Partien hier nutzen').click();
  await expect(other).toHaveURL(/#\/online$/);
  await expect(other.getByRole('link', { name: /Dein Angebot/ })).toBeVisible();
  await other.getByRole('link', { name: 'Neue Online-Partie' }).click();
  await expect(other.getByLabel('Dein Name')).toHaveValue('Eve');
  await other.goBack();
  await other.getByRole('link', { name: /Deine Einladung/ }).click();
  await button(other, 'Schließen').click();
  await button(other, 'Zurückziehen').click();
  await expect(other.getByText(/Angebot wurde zurückgezogen/)).toBeVisible();
  await expect(other.getByTestId('game-over')).toHaveCount(0);
  await expect(
    page.getByRole('link', { name: /Your invitation/, includeHidden: true }),
  ).toHaveCount(0);
});

test('a broken link, a newer server and a static host each say so', async ({ page }) => {
  await page.goto('/#/online/cut-short');
  await expect(page.getByText('There is no such game')).toBeVisible();

  await page.routeWebSocket(/api\/socket/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((hello) =>
      server.send(JSON.stringify({ ...JSON.parse(`${hello}`), version: 0 })),
    );
  });
  await page.reload();
  await expect(page.getByRole('alert').getByRole('button', { name: 'Reload' })).toBeVisible();

  await page.route('**/api/info', (route) => route.fulfill({ status: 404, body: 'Not found' }));
  await page.reload();
  await expect(page.getByText('Online play needs a server')).toBeVisible();
});
