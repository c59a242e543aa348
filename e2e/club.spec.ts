import type { Page } from '@playwright/test';
import { Guest } from '../src/server/testing/guest.ts';
import { button, expect, expectAccessible, PHONE, saved } from './support/app.ts';
import { playMoves } from './support/board.ts';
import { fillIn, link, PASSWORD, signUp } from './support/club.ts';
import { accept, playerBar, test } from './support/online.ts';
import { resign } from './support/play.ts';

const rowsOf = (page: Page, name: string) => page.getByRole('table', { name }).locator('tbody tr');

const downloaded = async (page: Page, name: string) => (await saved(page, name)).text;

test('a guest signs up, wins a rated game, and signs in on another device', async ({
  page: laptop,
  visitor,
  baseURL,
}) => {
  // The server outlives a test, and a name can be taken only once.
  const [anna, ben] = ['Anna', 'Ben'].map((name) => `${name} ${test.info().repeatEachIndex}`);
  const another = await Guest.connect(baseURL);
  await laptop.goto(`/#/online/${await another.create({}, 'Another')}`);
  await accept(laptop, 'A guest');
  await another.untilSeq(2);
  await another.move('Aa2Aa3');
  await playMoves(laptop, 'Ea4Ea3');
  await another.untilSeq(4);
  await another.act({ kind: 'resign' });
  await another.close();
  const rival = await visitor();
  const code = await signUp(laptop, anna);
  await signUp(rival, ben);

  await laptop.goto(`/#/online/players/${ben}`);
  await link(laptop, 'Challenge').click();
  await laptop.getByRole('radio', { name: 'White' }).check();
  await laptop.getByRole('switch', { name: /^Rated/ }).check();
  await expect(laptop.getByRole('switch', { name: /^Aids/ })).not.toBeChecked();
  await button(laptop, `Challenge ${ben}`).click();
  await link(rival, 'Open game').click();
  await button(rival, 'Accept and play').click();
  await playMoves(laptop, 'Aa2Aa3');
  await playMoves(rival, 'Ea4Ea3');
  await fillIn(rival, { 'Write a message': '<b>Good</b> luck' }, 'Send');
  await expect(laptop.getByRole('log', { name: 'Chat' })).toHaveText(`${ben} <b>Good</b> luck`);
  await expectAccessible(laptop);
  await laptop.getByRole('log', { name: 'Chat' }).getByRole('button').click();
  await button(laptop, 'Mute').click();
  await expect(button(laptop, `Unmute ${ben}`)).toBeVisible();
  await expect(laptop.getByText('luck')).toHaveCount(0);
  await resign(rival);
  await expect(playerBar(laptop, 'white')).toContainText('+162');
  await expect(playerBar(laptop, 'black')).toContainText('−162');

  const phone = await visitor(PHONE);
  await phone.goto('/#/online/ladder');
  await expect(rowsOf(phone, 'Ladder').filter({ hasText: anna })).toContainText('1662?');
  await link(phone, anna).click();
  const games = phone.getByRole('region', { name: 'Games' }).getByRole('listitem');
  await expect(games).toHaveText([/\+162.*Rated.*1–0/]);
  await link(phone, 'Sign in').click();
  await fillIn(phone, { Name: anna.toLowerCase(), Password: 'a wrong one' }, 'Sign in');
  await expect(phone.getByRole('alert')).toHaveText('The name or the password is wrong.');
  await fillIn(phone, { Password: PASSWORD }, 'Sign in');
  await link(phone, 'Your profile').click();
  await expect(games).toHaveText([/\+162/, /A guest.*Unlisted/]);
  await link(phone, 'Search these games').click();
  await phone.getByLabel('Result').selectOption('The player won');
  await button(phone, 'Search').click();
  await phone.reload();
  expect((await downloaded(phone, 'Download as PGN')).match(/^\[White .*/gm)).toEqual([
    `[White "${anna}"]`,
    '[White "Another"]',
  ]);
  await expectAccessible(phone);

  await laptop.goto('/#/online/account');
  await expect(button(laptop, 'Remove')).toBeVisible();
  await expectAccessible(laptop);
  await button(laptop, 'Remove').click();
  await link(phone, 'Sign in').click();
  await button(phone, 'I forgot my password').click();
  const recovery = { Name: anna, 'Recovery code': code, 'New password': 'a better one' };
  await fillIn(phone, recovery, 'Set new password');
  await button(phone, 'I’ve saved it').click();
  await expect(link(laptop, 'Sign in')).toBeVisible();
  expect(JSON.parse(await downloaded(phone, 'Export my data')).games).toHaveLength(2);
  await button(phone, 'Delete account').click();
  await fillIn(phone, { 'Your password': 'a better one' }, 'Delete account');
  await expect(link(phone, 'Sign in')).toBeVisible();
  await expect(playerBar(rival, 'white')).toBeVisible();
  await rival.reload();
  await expect(rival).toHaveTitle(new RegExp(`^\\? – ${ben}`));
});

test('a tournament runs from its creation to the final standings', async ({
  page: organiser,
  visitor,
}) => {
  await organiser.goto('/#/online');
  await link(organiser, 'Tournaments').click();
  await organiser.getByLabel('Rounds', { exact: true }).selectOption('2');
  await organiser.getByLabel('Break between rounds').selectOption('1 hour');
  await fillIn(organiser, { 'Tournament name': 'Friday <i>blitz' }, 'Create the tournament');
  await button(organiser, 'Invite').click();
  await expect(organiser.getByRole('img', { name: /QR code/ })).toBeVisible();
  const url = await organiser.getByLabel('Tournament link').inputValue();
  await organiser.keyboard.press('Escape');

  const [ada, bo, cy] = [await visitor(), await visitor(), await visitor(PHONE)];
  const join = async (page: Page, name: string) => {
    await page.goto(url);
    await fillIn(page, { 'Your name': name }, 'Join');
    await expect(page.getByText(`You are playing as ${name}.`)).toBeVisible();
  };
  await join(ada, 'Ada');
  await join(bo, '=1+1');
  await join(cy, 'Cy');
  await fillIn(cy, { 'Write a message': 'Hello all' }, 'Send');
  await expect(organiser.getByRole('log', { name: 'Chat' })).toContainText('Cy Hello all');
  await button(organiser, 'Manage Cy').click();
  await organiser.getByRole('switch', { name: /^Silenced/ }).click();
  await expect(cy.getByText('You have been silenced.')).toBeVisible();
  await organiser.keyboard.press('Escape');

  await button(organiser, 'Start round 1').click();
  await expect(cy.getByText('You have a bye in this round.')).toBeVisible();
  await link(organiser, 'All boards').click();
  await expect(ada.getByText('Time left for your first move')).toBeVisible();
  await playMoves(ada, 'Aa2Aa3');
  await playMoves(bo, 'Ea4Ea3');
  await expect(organiser.getByRole('img', { name: 'Board 1 after 2 moves' })).toBeVisible();
  await expectAccessible(organiser);
  await link(organiser, 'Back to the tournament').click();
  await resign(bo);
  await link(bo, 'To the tournament').click();
  await expect(bo.getByRole('timer').filter({ hasText: 'Round 2 starts in' })).toBeVisible();

  await button(organiser, 'Start round 2').click();
  await expect(playerBar(ada, 'white')).toContainText('Cy');
  await expect(playerBar(cy, 'black')).toContainText('Ada');
  await resign(cy);
  await expect(bo.getByText('Ada won the tournament.')).toBeVisible();
  await organiser.getByLabel('Round shown').selectOption('Round 1');
  await button(organiser, 'Set the result of board 1').click();
  await organiser.getByRole('dialog').getByLabel('Result').selectOption('1/2-1/2');
  await button(organiser, 'Save').click();

  await link(cy, 'To the tournament').click();
  await expect(cy.getByRole('heading', { name: 'Final standings' })).toBeVisible();
  await expect(rowsOf(cy, 'Standings')).toHaveText([/^1Ada\s*1½/, /^2=1\+1\s*1½/, /^3Cy\s*1\d/]);
  await cy.getByRole('radio', { name: 'Cross table' }).check();
  await expect(rowsOf(cy, 'Cross table').first()).toHaveText(/2w ½3b 1$/);
  await expectAccessible(cy);
  expect(await downloaded(organiser, 'Standings as CSV')).toContain(`2,2,"'=1+1",,1.5,`);
  const pgn = await downloaded(organiser, 'Games as PGN');
  expect(pgn.match(/\[Event "Friday <i>blitz"\]/g)).toHaveLength(2);
});
