import { mkdirSync, readFileSync } from 'node:fs';
import { globalAgent } from 'node:https';
import { resolve } from 'node:path';
import type { Page } from '@playwright/test';
import { type Device, startPushService } from '../src/server/push/testing/push-service.ts';
import { startServer } from '../src/server/server.ts';
import { OPENING } from '../src/server/testing/games.ts';
import { Guest } from '../src/server/testing/guest.ts';
import { button, expect, expectAccessible, PHONE } from './support/app.ts';
import { expectPiece, playMoves } from './support/board.ts';
import { fillIn, link, PASSWORD, signUp } from './support/club.ts';
import { accept, test } from './support/online.ts';
import { resign } from './support/play.ts';

/** A browser under test has no push service, so it is handed a subscription to ours. */
function subscribeTo(page: Page, { subscription }: Device) {
  return page.addInitScript((json) => {
    const registration = {
      pushManager: { subscribe: async () => ({ ...json, toJSON: () => json }) },
      getNotifications: async () => [],
    };
    if (!navigator.serviceWorker) return;
    Object.defineProperties(navigator.serviceWorker, {
      ready: { value: registration },
      getRegistration: { value: async () => registration },
    });
    Object.defineProperty(Notification, 'permission', {
      get: () => localStorage.asked ?? 'default',
    });
    Notification.requestPermission = async () => (localStorage.asked = 'granted');
  }, subscription);
}

async function send(page: Page, move: string) {
  await playMoves(page, move);
  await page.getByRole('button', { name: /^Yes, / }).click();
}

test('two who are never online together find each other, and finish a game', async ({
  visitor,
}, testInfo) => {
  mkdirSync(testInfo.outputDir, { recursive: true });
  const service = await startPushService(testInfo.outputDir);
  globalAgent.options.ca = readFileSync(service.certificate);
  const options = { host: '127.0.0.1', port: 0, database: ':memory:', logLevel: 'silent' };
  const server = await startServer({
    ...options,
    webRoot: resolve('dist/web'),
    pushHosts: [service.host],
  });
  const arrive = async (name: string) => {
    const page = await visitor({ ...PHONE, baseURL: server.url });
    const device = service.device();
    await subscribeTo(page, device);
    await signUp(page, name);
    await page.goto('/#/online');
    await button(page, 'Find an opponent').tap();
    await button(page, 'Notify me').tap();
    await expect(page.getByText('Notifications are on')).toBeVisible();
    const movesFirst = await page.locator('[data-turn]').getByText('Your move').isVisible();
    await page.goto('about:blank');
    return { name, page, device, movesFirst };
  };
  /** Comes back by the notification that is waited for. */
  const follow = async ({ page, device }: { page: Page; device: Device }, title: string) => {
    await expect.poll(() => device.titles.at(-1)).toBe(title);
    await page.goto(device.received.splice(0).at(-1).message.url);
  };

  try {
    const [ada, bo] = [await arrive('Ada'), await arrive('Bo')];
    const [white, black] = bo.movesFirst ? [bo, ada] : [ada, bo];
    await expect.poll(() => ada.device.titles).toEqual(['Your game has started']);
    await white.page.goto(ada.device.received[0].message.url);
    await expect(white.page).toHaveTitle(/^\(1\)/);
    await send(white.page, OPENING[0]);
    await expect(white.page).not.toHaveTitle(/^\(/);
    await button(white.page, 'Plan').tap();
    await playMoves(white.page, OPENING.slice(1, 3));
    await white.page.getByRole('switch', { name: 'Play my replies automatically' }).tap();
    await white.page.getByLabel('Private notes').fill('Mind the unicorn');
    await white.page.reload();
    await expect(white.page.getByRole('switch')).toBeChecked();
    await expect(white.page.getByLabel('Private notes')).toHaveValue('Mind the unicorn');
    await expectAccessible(white.page);
    await link(white.page, 'Back to the game').tap();
    await expect(white.page.getByText('conditional moves for 1 line')).toBeVisible();
    await button(white.page, 'More').tap();
    await button(white.page, 'Notifications and leave').tap();
    await button(white.page, 'Start leave now').tap();
    await expect(white.page.getByRole('dialog').getByText('You are on leave until')).toBeVisible();
    await white.page.goto('/#/online/account');
    await white.page.reload();
    await expect(white.page.getByText('are saved to your account')).toBeVisible();
    await white.page.goto('about:blank');

    await follow(black, 'Your move');
    await expect(black.page.getByText(`${white.name} is on leave until`)).toBeVisible();
    await send(black.page, OPENING[1]);
    await expectPiece(black.page, 'Aa3', 'white pawn');
    await send(black.page, OPENING[3]);
    await expect(black.page).not.toHaveTitle(/^\(/);
    await black.page.goto('about:blank');

    const laptop = await visitor({ baseURL: server.url });
    await laptop.goto('/#/online/account');
    await fillIn(laptop, { Name: white.name, Password: PASSWORD }, 'Sign in');
    await expect(laptop).toHaveTitle(/^\(1\)/);
    await follow({ ...white, page: laptop }, 'Your move');
    await button(laptop, 'Plan').click();
    await expect(laptop.getByLabel('Private notes')).toHaveValue('Mind the unicorn');
    await laptop.goBack();
    await resign(laptop);
    await follow(black, 'You won');
    await expect(black.page.getByTestId('game-over')).toContainText('White resigned');
  } finally {
    await server.close();
    service.close();
  }
});

test('a premove outlasts a reload, and a move leads on to the next game', async ({
  page,
  baseURL,
}) => {
  const [first, second] = [await Guest.connect(baseURL), await Guest.connect(baseURL)];
  for (const white of [second, first]) {
    await page.goto(`/#/online/${await white.create({ timing: { kind: 'days', days: 3 } })}`);
    await accept(page, 'Bo');
    await white.untilSeq(2);
  }
  await playMoves(page, OPENING[1]);
  await page.goto('about:blank');
  for (const white of [first, second]) await white.move(OPENING[0]);
  await page.goto(`/#/online/${first.gameId}`);
  await page.getByRole('button', { name: /^Yes, / }).click();
  await expect(page).toHaveURL(new RegExp(second.gameId));
  expect(first.record.moves.map(({ uci }) => uci)).toEqual(OPENING.slice(0, 2));
  await Promise.all([first.close(), second.close()]);
});
