import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import type { Locator } from '@playwright/test';
import { test as base, button, expect, expectAccessible, PHONE } from './support/app.ts';
import { openGame } from './support/play.ts';

const EXAMPLE = readFileSync('docs/programming/viewer.html', 'utf8');
const LOUD_STYLES = `<style>
  html { font-size: 40px; --accent: red }
  body { font-style: italic; text-transform: uppercase }
  button, svg, img, [data-cell] { display: none !important }
  #forward { display: inline !important }
</style>`;

/** `publish` opens a page on another origin than the app's. */
const test = base.extend<{ publish: (html: string, files?: object) => Promise<void> }>({
  publish: async ({ page, baseURL }, use) => {
    let served = {};
    const server = createServer(({ url }, response) => {
      response.writeHead(served[url] ? 200 : 404, { 'content-type': 'text/html; charset=utf-8' });
      response.end(served[url]);
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    await use(async (html, files) => {
      served = { '/': html.replace('http://localhost:5125', baseURL), ...files };
      await page.goto(`http://127.0.0.1:${server.address().port}/`);
    });
    server.closeAllConnections();
    server.close();
  },
});

const SCRIPT = '<script type="module" src="http://localhost:5125/embed.js"></script>';
const at = (viewer: Locator, name: string) => viewer.locator(`[data-cell="${name}"]`);

async function clickCells(viewer: Locator, cells: string) {
  for (const name of cells.split(' ')) await at(viewer, name).click();
}

test('the example page holds a game and a problem, within 100 kB and storing nothing', async ({
  page,
  publish,
}) => {
  const scripts = [];
  page.on('response', (it) => it.url().endsWith('.js') && scripts.push(it));
  await publish(EXAMPLE.replace('</head>', `${LOUD_STYLES}</head>`));
  const [game, problem] = [page.locator('#game'), page.locator('#problem')];

  await page.locator('#forward').click();
  await expect(at(game, 'Cb2')).toHaveAttribute('data-piece', 'white knight');
  await expect(game.locator('[data-line=green][data-to=Ec4]')).toBeAttached();
  await button(game, '1… NEb5-Cb4').click();
  await page.keyboard.press('ArrowRight');
  await expect(at(game, 'Ac3')).toHaveAttribute('data-piece', 'white pawn');
  await clickCells(game, 'Cb4 Ab3');
  await expect(page.locator('#said')).toHaveText('You played NCb4-Ab3+.');
  await expect(game.getByText('is sound.')).toHaveCSS('font', /^14px/);
  await expect(game.getByText('is sound.')).toHaveCSS('text-transform', 'none');

  const isSolver = (script) => script.url().includes('/judge-');
  expect(scripts.some(isSolver), 'the solver waits for a move in the problem').toBe(false);
  await clickCells(problem, 'Ca1 Da1');
  await expect(problem.getByRole('status')).toHaveText('That’s not it.');
  await button(problem, 'Try again').click();
  for (const move of ['Ca1 Ba1', 'Dd2 Bc2', 'Ba1 Aa1', 'Ea2 Aa2']) {
    await expect(at(problem, move.slice(0, 3))).toHaveAttribute('data-draggable');
    await clickCells(problem, move);
  }
  await expect(page.locator('#said')).toHaveText('You solved the problem.');

  await button(game, 'View and aids').click();
  await game.getByText('More settings', { exact: true }).click();
  await game.getByRole('switch', { name: 'Piece symbols' }).check();
  await page.keyboard.press('Escape');
  await expect(game.getByRole('region', { name: 'Moves' }).getByAltText('Q')).toBeVisible();
  await expectAccessible(page);
  expect(scripts.some(isSolver)).toBe(true);
  const own = scripts.filter((script) => !isSolver(script));
  const sizes = await Promise.all(own.map(async (it) => gzipSync(await it.body()).length));
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(100_000);
  expect(
    await page.evaluate(async () => [
      localStorage.length,
      sessionStorage.length,
      document.cookie,
      await indexedDB.databases(),
    ]),
  ).toEqual([0, 0, '', []]);

  await expect(game.locator('[data-theme]')).toHaveCSS('color-scheme', 'light');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(game.locator('[data-theme]')).toHaveCSS('color-scheme', 'dark');
  await problem.evaluate((it) => Object.assign(it, { view: 'cube' }));
  await expect(problem.getByRole('button', { name: 'Focus on A ' })).toBeVisible();
});

test('a bad game shows its error in place, and a page can drive the others', async ({
  page,
  publish,
}) => {
  await publish(
    `${SCRIPT}<triagonal-viewer id="bad" moves="Ab1Cb2 Ab1Cb2"></triagonal-viewer>
    <triagonal-viewer id="missing" src="/none.pgn"></triagonal-viewer>
    <triagonal-viewer id="file" src="/game.pgn" ply="1"></triagonal-viewer>
    <triagonal-viewer id="lone" fen="White UCc3"></triagonal-viewer>`,
    { '/game.pgn': '1. e4-IV {<img src=x> <b>bold</b>} e5-IV *' },
  );
  const [bad, missing, file, lone] = ['bad', 'missing', 'file', 'lone'].map((id) =>
    page.locator(`#${id}`),
  );
  await expect(bad.getByRole('alert')).toContainText('move 1 (Black)');
  await expect(missing.getByRole('alert')).toContainText('HTTP 404');
  await expect(file.getByRole('region', { name: 'Moves' })).toContainText(
    '<img src=x> <b>bold</b>',
  );
  await expect(at(file, 'e4-IV')).toHaveAttribute('data-piece', 'white pawn');
  await at(lone, 'Cc3').click();
  await expect(lone.locator('[data-target]')).toHaveCount(16);

  const played = await bad.evaluate((viewer) => {
    viewer.moves = 'Ab1Cb2';
    return [viewer.play('Eb5Cb4').san, viewer.ply];
  });
  expect(played).toEqual(['NEb5-Cb4', 2]);
  await bad.evaluate((viewer) => document.body.append(viewer));
  await bad.getByRole('combobox').pressSequentially('Ac2-Ac3\n');
  await expect(at(bad, 'Ac3')).toHaveAttribute('data-piece', 'white pawn');
});

test('only the viewer is open to other origins, and the app stays unframed', async ({
  request,
}) => {
  const [script, app] = [await request.get('/embed.js'), await request.get('/')];
  expect(script.headers()['access-control-allow-origin']).toBe('*');
  expect(app.headers()['access-control-allow-origin']).toBeUndefined();
  expect(app.headers()['content-security-policy']).toContain("frame-ancestors 'none'");
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the code from Share shows the game on another page, by touch', async ({
    page,
    publish,
  }) => {
    await openGame(page, { moves: 'Ab1Cb2' });
    await page.locator('[aria-expanded=false]').last().tap();
    await page.getByRole('button', { name: /^Share/ }).tap();
    const code = await page.getByRole('textbox', { name: 'Code for your own page' }).inputValue();
    await publish(`<meta name="viewport" content="width=device-width">${code}`);
    const viewer = page.locator('triagonal-viewer');
    await button(viewer, 'Next move').tap();
    await expect(viewer.locator('[data-last-move]')).toHaveText('White knight Ab1 to Cb2');
    await at(viewer, 'Cb2').tap();
    await expect(at(viewer, 'Cb2')).toHaveAttribute('aria-selected', 'true');
  });
});
