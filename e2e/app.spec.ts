import { Snapshot } from '../src/game/snapshot.ts';
import { button, expect, expectAccessible, test } from './support/app.ts';
import { playMoves } from './support/board.ts';
import { dismissCoach, listedMoves, openGame, startGame } from './support/play.ts';
import { puzzlesOf } from './support/puzzles.ts';
import { startStaticHost } from './support/static-host.ts';

test('settings take effect at once and last', async ({ page }) => {
  await page.goto('/#/settings');
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'Dark' }).check();
  await page.getByRole('switch', { name: 'Reduce motion' }).check();
  await page.getByRole('radio', { name: 'Deutsch' }).check();
  await expect(page).toHaveTitle('Einstellungen · Triagonal');
  await page.reload();
  await expect(
    page.locator('html[lang="de"][data-theme="dark"][data-motion="reduced"]'),
  ).toBeAttached();
  await page.goto('/#/nowhere');
  await expect(page.getByRole('heading')).toHaveText('Diese Seite gibt es nicht');
});

test('damaged and full storage are explained, and an export brings the game back', async ({
  page,
}) => {
  await page.goto('/icon.svg');
  await page.evaluate(() => localStorage.setItem('triagonal:games', '{"version":1,"data":[{"id'));
  await openGame(page);
  await expect(page.getByRole('alert').filter({ hasText: 'is damaged' })).toBeVisible();

  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('ballast', (localStorage.getItem('ballast') ?? '') + 'x'.repeat(size));
      } catch {}
    }
  });
  await playMoves(page, 'Aa2Aa3');
  await expect(page.getByRole('alert').filter({ hasText: 'storage is full' })).toBeVisible();
  const downloading = page.waitForEvent('download');
  await button(page, 'Export data').first().click();
  const backup = await (await downloading).path();

  await page.evaluate(() => {
    localStorage.clear();
    indexedDB.deleteDatabase('triagonal');
  });
  await page.goto('/?afresh#/settings');
  await page.locator('input[type="file"]').setInputFiles('package.json');
  await expect(page.getByRole('alert')).toContainText('not an export from Triagonal');
  await page.locator('input[type="file"]').setInputFiles(backup);
  await expect(page.getByText('Your data has been imported.')).toBeVisible();
  await page.goto('/?afresh#/play');
  await expect(listedMoves(page)).toHaveText(['Aa2-Aa3']);
});

test.describe('on a static host, under a sub-path', () => {
  test.use({ serviceWorkers: 'allow' });
  let host: Awaited<ReturnType<typeof startStaticHost>>;
  test.beforeEach(async () => {
    host = await startStaticHost('/games/chess/');
  });
  test.afterEach(() => host.stop());

  test('installs, updates, keeps a network, and works offline', async ({ page, context }) => {
    await dismissCoach(page);
    await page.goto(`${host.url}#/settings`);
    await expect(page.getByText('Ready to use offline')).toBeVisible();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const devtools = await context.newCDPSession(page);
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

    host.appended.set('sw.js', '\n// The next release.');
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
    await expect(page.getByText('Ready to use offline')).toBeVisible();
    await expect(page.getByText('A new version')).toBeHidden();
    expect(host.strays).toEqual([]);

    const storedNetworks = () =>
      page.evaluate(async () => {
        const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
        const requests = await Promise.all(stores.map((store) => store.keys()));
        return requests.flat().flatMap(({ url }) => /assets\/(.*\.bin)/.exec(url)?.[1] ?? []);
      });
    await startGame(page, { url: `${host.url}#/new`, rules: 'HyperDimension Chess' });
    await expect(page.getByText('Your move')).toBeVisible();
    expect(await storedNetworks()).toEqual([]);
    await button(page, 'Hint').click();
    await expect.poll(storedNetworks).toEqual([expect.stringMatching(/^hdc-/)]);

    host.stop();
    const { id, fen, line } = puzzlesOf('raumschach-classic').find(({ goal }) => goal === 'save');
    await page.goto(`${host.url}?afresh#/puzzles/raumschach-classic/${id}`);
    const moves = Snapshot.fromFen('raumschach-classic', fen).legalMoves();
    const wrong = moves.find(({ piece, uci }) => piece === 'king' && uci !== line[0]);
    await playMoves(page, [wrong.uci]);
    await expect(listedMoves(page), 'the engine’s refutation').toHaveCount(2);
    await expect(page.getByTestId('coach').locator('p')).not.toBeEmpty();

    await startGame(page, { url: `${host.url}?afresh#/new`, rules: 'Raumschach' });
    await playMoves(page, 'Aa2Aa3');
    await expect(listedMoves(page)).toHaveCount(2);
    const screens = await page
      .locator('header > nav:first-of-type a')
      .evaluateAll((links) => links.map((link) => link.href));
    for (const screen of screens) {
      const before = await page.title();
      await page.goto(screen);
      await expect(page).not.toHaveTitle(before);
      await expect(page.locator('h1:visible')).not.toHaveText('Something went wrong');
    }
  });
});
