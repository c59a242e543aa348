import { Member } from '../src/server/testing/members.ts';
import { spawnServer } from '../src/server/testing/server-process.ts';
import { button, expect, PHONE } from './support/app.ts';
import { playMoves } from './support/board.ts';
import { link, signUp } from './support/club.ts';
import { test } from './support/online.ts';

test.use(PHONE);

test('a visitor plays a waiting character, and is called from a puzzle to their own challenge', async ({
  page,
}) => {
  const server = await spawnServer({ database: ':memory:', args: ['--bots'] });
  try {
    await page.goto(`${server.url}/#/online`);
    const bots = page.getByRole('region', { name: 'Computer opponents' }).getByRole('link');
    await expect(bots.first()).toContainText('Pip');
    await link(page, 'New online game').click();
    await page.getByLabel('Your name').fill('Ada');
    await button(page, 'Post in the lobby').click();
    await expect(link(page, 'Solve puzzles')).toBeVisible();
    const gameId = page.url().slice(-16);
    await link(page, 'Solve puzzles').click();
    const bo = await new Member(server.url).connect();
    await bo.watch(gameId);
    await bo.act({ kind: 'join', name: 'Bo' });
    await expect(page.getByText(/game against Bo/)).toBeInViewport();
    await bo.act({ kind: 'abort' });

    await page.goto(`${server.url}/#/online`);
    await bots.first().click();
    await button(page, 'Accept and play').click();
    await expect(page.locator('[data-player]').filter({ hasText: 'Pip' })).toBeVisible();
  } finally {
    await page.close();
    await server.stop('SIGKILL');
  }
});

test('a rated game needs an account, and has no engine while it runs', async ({
  page,
  baseURL,
}) => {
  const rival = await (
    await Member.signedUp(`${baseURL}`, `Fay ${test.info().repeatEachIndex}`)
  ).connect();
  const gameId = await rival.create({ rated: true });
  await page.goto(`/#/online/${gameId}`);
  await expect(page.getByText('you need an account')).toBeVisible();
  await expect(button(page, 'Accept and play')).toHaveCount(0);
  await signUp(page, `Gus ${test.info().repeatEachIndex}`);
  await page.goto(`/#/online/${gameId}`);
  await button(page, 'Accept and play').click();
  await rival.untilSeq(2);
  await rival.move('Ac2Ac3');

  await page.goto('/#/analysis');
  await playMoves(page, 'Ac2Ac3');
  await page.getByRole('radio', { name: 'Engine' }).check();
  const engine = page.getByRole('switch', { name: 'Engine' });
  await engine.check();
  await expect(page.getByText('Computer help is off')).toBeVisible();
  await rival.act({ kind: 'resign' });
  await expect(page.getByText(/against Fay/)).toHaveCount(0);
  await engine.uncheck();
  await engine.check();
  await expect(
    page.getByRole('list', { name: 'Best lines' }).getByRole('listitem').first(),
  ).toBeVisible();
  await rival.close();
});
