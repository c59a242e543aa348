import type { Page } from '@playwright/test';
import { writePositionQuery } from '../src/game/link.ts';
import { SMALL_CUBE } from '../src/notation/testing/rule-sets.ts';
import { OPENING } from '../src/server/testing/games.ts';
import { Guest } from '../src/server/testing/guest.ts';
import { button, expect } from './support/app.ts';
import { expectPiece, playMoves } from './support/board.ts';
import { accept, cuttableLine, invite, playerBar, test } from './support/online.ts';

const toTheGame = (page: Page) => page.getByRole('link', { name: 'Open game' });

/** Changes the screen as a link would, without a reload. */
const show = (page: Page, path: string) =>
  page.evaluate((hash) => location.assign(hash), `#${path}`);

test('every screen leads back to the game, and sends the move that waits', async ({
  page,
  baseURL,
}) => {
  const line = await cuttableLine(page);
  await page.goto('/#/online');
  const gameId = (await invite(page, 'Ada')).split('/').at(-1) ?? '';
  await show(page, '/handbook');
  const black = await Guest.connect(baseURL);
  await black.watch(gameId);
  await black.act({ kind: 'join', name: 'Bo' });
  await expect(page.getByText('Your game against Bo has started')).toBeInViewport();
  await black.until(() => black.presence?.creator.here);
  await toTheGame(page).click();
  await playMoves(page, OPENING[0]);
  await black.untilSeq(3);
  await black.move(OPENING[1]);
  await expectPiece(page, 'Cb4', 'black knight');

  await page.clock.install();
  await line.cut();
  await expect(page.getByText('No connection to the server')).toBeVisible();
  const shownTime = () => playerBar(page, 'white').getByRole('timer').textContent();
  await expect(page.getByText('The clock keeps running')).toBeVisible();
  const cutAt = await shownTime();
  await page.clock.runFor(3000);
  expect(await shownTime()).not.toBe(cutAt);

  await playMoves(page, OPENING[2]);
  await show(page, '/handbook');
  await expect(toTheGame(page)).toBeVisible();
  line.mend();
  await black.untilSeq(5);
  await black.move(OPENING[3]);
  await page.getByRole('main').getByRole('heading').last().scrollIntoViewIfNeeded();
  await expect(page.getByText('Your clock is running against Bo')).toBeInViewport();
  await show(page, '/');
  await black.act({ kind: 'offer', offer: 'draw' });
  await expect(page.getByText('Bo offers a draw')).toBeInViewport();
  await black.act({ kind: 'resign' });
  await black.act({ kind: 'offer', offer: 'rematch' });
  await expect(page.getByText('Bo offers a rematch')).toBeInViewport();
  await black.close();
});

test('an invitation brings its house rules to a friend who has never seen them', async ({
  page: white,
  visitor,
}) => {
  await white.goto(`/#/online?${writePositionQuery(SMALL_CUBE, SMALL_CUBE.start)}`);
  await expect(white.getByText('These rules are played by invitation')).toBeVisible();
  await expect(button(white, 'Post in the lobby')).toHaveCount(0);
  const black = await visitor();
  await black.goto(await invite(white, 'Ada'));
  await expect(black.getByText(/Small cube.*You play Black/)).toBeVisible();
  await accept(black, 'Bo');
  await expect(black.locator('[data-cell]')).toHaveCount(64);
  await playMoves(white, 'Aa2Aa3');
  await expectPiece(black, 'Aa3', 'white pawn');
});
