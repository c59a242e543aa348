import config from '../playwright.config.ts';
import { button, expect } from './support/app.ts';
import { expectPiece, playMoves } from './support/board.ts';
import { accept, invite, test } from './support/online.ts';
import { listedMoves } from './support/play.ts';

// To the browser this is another computer on plain HTTP, while the server stays on loopback.
const HOST = 'living-room.test';
const { launchOptions, baseURL = '' } = config.use ?? {};

test.use({
  baseURL: baseURL.replace('127.0.0.1', HOST),
  serviceWorkers: 'allow',
  launchOptions: {
    ...launchOptions,
    args: [
      ...(launchOptions?.args ?? []),
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${HOST} 127.0.0.1`,
    ],
  },
});

test('over plain HTTP on a home network, an invitation is copied and played', async ({
  page: white,
  visitor,
}) => {
  await white.goto('/#/new?against=online');
  expect(await white.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([
    false,
    false,
  ]);
  await white.getByLabel('Rule set').selectOption('hdc');
  const link = await invite(white, 'Ada');
  expect(new URL(link).hostname).toBe(HOST);
  await expect(white.getByRole('dialog')).not.toContainText('this computer only');
  await button(white, 'Copy').click();

  const black = await visitor();
  await black.goto('/#/new');
  await black.getByText('Start from a position').click();
  const pasted = black.getByLabel('Starting position', { exact: true });
  await pasted.press('ControlOrMeta+V');
  await expect(pasted).toHaveValue(link);
  await black.goto(link);
  await expect(black.getByText('Ada wants to play')).toBeVisible();
  await accept(black, 'Bo');
  await playMoves(white, 'e2-IVe4-IV');
  await black.reload();
  await playMoves(black, 'e7-IVe5-IV');
  await expect(listedMoves(white)).toHaveCount(2);
  await expectPiece(white, 'e5-IV', 'black pawn');
});
