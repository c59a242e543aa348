import { execFileSync } from 'node:child_process';
import { Guest } from '../src/server/testing/guest.ts';
import { spawnServer } from '../src/server/testing/server-process.ts';
import { button, expect, expectAccessible, PHONE } from './support/app.ts';
import { fillIn, link, PASSWORD, signUp } from './support/club.ts';
import { accept, invite, test } from './support/online.ts';

test('an admin sets up the club, invites a player, and acts on a report', async ({ visitor }) => {
  // A server of its own, since the settings would bind every other test.
  const database = test.info().outputPath('club.db');
  const server = await spawnServer({ database });
  try {
    const options = { ...PHONE, baseURL: server.url };
    const [admin, rex, guest] = [
      await visitor(options),
      await visitor(options),
      await visitor(options),
    ];
    await signUp(admin, 'Ada');
    execFileSync(process.execPath, [
      'dist/cli.js',
      'accounts',
      'admin',
      'Ada',
      '--database',
      database,
    ]);
    await link(admin, 'Admin').click();
    await admin.getByRole('radio', { name: 'Club' }).click();
    await admin.getByLabel('Privacy notice').fill('Write to <b>ada@example.org');
    await admin.reload();
    await admin.getByLabel('Who may sign up').selectOption('invitation');
    await fillIn(
      admin,
      { 'Club name': 'Cube Club', 'Welcome text': 'We meet on Fridays.' },
      'Save',
    );
    await button(admin, 'Create invitation').click();
    const invitation = await admin.getByLabel('Send this link').inputValue();
    await admin.keyboard.press('Escape');
    await expectAccessible(admin);

    await rex.goto(invitation);
    await fillIn(rex, { Name: 'Rex', Password: PASSWORD }, 'Sign up');
    await button(rex, 'I’ve saved it').click();
    await guest.goto('/#/online');
    await expect(guest.getByText('We meet on Fridays.')).toBeVisible();
    await link(guest, 'Privacy notice').click();
    await expect(link(guest, 'ada@example.org')).toHaveAttribute('href', 'mailto:ada@example.org');
    await link(guest, 'Lobby').click();
    await rex.goto(await invite(guest, 'Gus'));
    await guest.goto('/#/online/ladder');
    await button(rex, 'Accept and play').click();
    await button(rex, 'More').click();
    await fillIn(rex, { 'Write a message': 'You patzer' }, 'Send');
    await expect(rex.getByRole('log', { name: 'Chat' })).toContainText('patzer');

    await link(guest, 'Lobby').click();
    await guest.getByRole('img', { name: 'New message' }).click();
    await expect(guest.getByText('Rex: You patzer')).toBeVisible();
    await button(guest, 'More').click();
    await expect(guest.getByRole('log', { name: 'Chat' })).toHaveText(/^NewRex/);
    await guest.getByRole('log', { name: 'Chat' }).getByRole('button').click();
    await fillIn(guest, { 'What should the admins know?': 'Rude' }, 'Send report');
    await link(admin, 'Admin (1)').click();
    await button(admin, 'Remove message').click();
    await expect(guest.getByText('patzer')).toHaveCount(0);
    await link(admin, 'Manage account').click();
    await button(admin, 'Manage Rex').click();
    await button(admin, 'Silence').click();
    await expect(rex.getByText('You have been silenced.')).toBeVisible();
    await admin.getByRole('radio', { name: 'Log' }).click();
    await expect(admin.getByRole('main').getByRole('listitem').first()).toContainText(
      'Silenced Rex',
    );

    await rex.goto('/#/online/account');
    await button(rex, 'Sign out').click();
    await expect(rex.getByRole('dialog')).toContainText('You have a game in progress.');
    for (const page of [admin, rex, guest]) await page.close();
  } finally {
    await server.stop('SIGKILL');
  }
});

test('a guest who signs up is led back to the game on their other device', async ({
  page,
  visitor,
  baseURL,
}) => {
  const name = `Moved ${test.info().repeatEachIndex}`;
  const rival = await Guest.connect(baseURL);
  const url = `/#/online/${await rival.create()}`;
  await page.goto(url);
  await accept(page, 'Mo');
  const phone = await visitor({ ...PHONE, storageState: await page.context().storageState() });
  await phone.goto(url);
  await signUp(page, name);
  await expect(phone.getByText(`have moved to your account, ${name}.`)).toBeVisible();
  await link(phone, 'Sign in').click();
  await fillIn(phone, { Password: PASSWORD }, 'Sign in');
  await expect(button(phone, 'Abort')).toBeVisible();
  await rival.close();
});
