import { resolve } from 'node:path';
import { type ServerOptions, startServer } from '../src/server/server.ts';
import { Guest } from '../src/server/testing/guest.ts';
import { button, expect, PHONE } from './support/app.ts';
import { expectPiece, playMoves } from './support/board.ts';
import { accept, test } from './support/online.ts';

test.use(PHONE);

test('a game outlasts a restart, and is claimed from an opponent who does not return', async ({
  page,
}, testInfo) => {
  const options: ServerOptions = {
    host: '127.0.0.1',
    port: 0,
    database: testInfo.outputPath('games.db'),
    webRoot: resolve('dist/web'),
    logLevel: 'silent',
    limits: { claimAfterMs: 1000 },
  };
  let server = await startServer(options);
  try {
    const white = await Guest.connect(server.url);
    const gameId = await white.create({
      timing: { kind: 'clock', baseMs: 600_000, incrementMs: 0 },
    });
    await page.goto(`${server.url}/#/online/${gameId}`);
    await accept(page, 'Bo');
    await white.untilSeq(2);
    await white.move('Aa2Aa3');
    await expectPiece(page, 'Aa3', 'white pawn');

    await server.close();
    await playMoves(page, 'Ea4Ea3');
    await expect(page.getByText('Your move is not confirmed yet')).toBeInViewport({ ratio: 1 });
    server = await startServer({ ...options, port: Number(new URL(server.url).port) });

    await expect(button(page, 'Claim the win')).toBeVisible();
    await button(page, 'Claim the win').click();
    await expect(page.getByTestId('game-over')).toContainText('White left the game');
    await expectPiece(page, 'Ea3', 'black pawn');
  } finally {
    await server.close();
  }
});
