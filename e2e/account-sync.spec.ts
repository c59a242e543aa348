import { button, expect, expectAccessible, PHONE } from './support/app.ts';
import { playMoves } from './support/board.ts';
import { fillIn, PASSWORD, signUp } from './support/club.ts';
import { test } from './support/online.ts';
import { listedMoves, openGame } from './support/play.ts';

test('a game follows the account from phone to laptop, and leaves with it', async ({ visitor }) => {
  const name = `Sync ${test.info().repeatEachIndex}`;
  const [phone, laptop] = [await visitor(PHONE), await visitor()];
  await openGame(phone);
  const game = phone.url();
  await signUp(phone, name);
  await laptop.goto('/#/online/account');
  await fillIn(laptop, { Name: name, Password: PASSWORD }, 'Sign in');
  await expect(laptop.getByRole('heading', { name })).toBeVisible();
  await laptop.goto('/#/games');
  await laptop.getByRole('link', { name: 'Continue' }).click();

  await laptop.context().setOffline(true);
  await playMoves(laptop, 'Aa2Aa3');
  await phone.goto(game);
  await laptop.context().setOffline(false);
  await expect(listedMoves(phone)).toHaveText(['Aa2-Aa3']);

  await laptop.goto('/#/online/account');
  await expect(laptop.getByText('are saved to your account')).toBeVisible();
  await expectAccessible(laptop);
  await button(laptop, 'Sign out').click();
  await expect(laptop.getByLabel('Password', { exact: true })).toBeVisible();
  await laptop.goto('/#/games');
  await expect(laptop).toHaveTitle(/^My games/);
  await expect(laptop.getByRole('link', { name: 'Continue' })).toHaveCount(0);
  await phone.reload();
  await expect(listedMoves(phone)).toHaveText(['Aa2-Aa3']);
});
