import { expect, expectAccessible, PHONE } from './support/app.ts';
import { playMoves } from './support/board.ts';
import { fillIn, PASSWORD, signUp } from './support/club.ts';
import { button, test } from './support/online.ts';
import { FRIEND, listedMoves, startGame } from './support/play.ts';

test('a game follows the account from phone to laptop, and leaves with it', async ({ visitor }) => {
  const name = `Sync${Date.now() % 1e8}`;
  const [phone, laptop] = [await visitor(PHONE), await visitor()];
  await startGame(phone, { choose: [FRIEND] });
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
  await expect(laptop.getByRole('link', { name: 'Continue' })).toHaveCount(0);
  await phone.reload();
  await expect(listedMoves(phone)).toHaveText(['Aa2-Aa3']);
});
