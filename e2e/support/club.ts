import type { Page } from '@playwright/test';
import { button } from './app.ts';

export const PASSWORD = 'unicorns fork';

export const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

export async function fillIn(page: Page, fields: Record<string, string>, submit: string) {
  for (const [label, value] of Object.entries(fields))
    await page.getByLabel(label, { exact: true }).fill(value);
  await page.locator('form').getByRole('button', { name: submit, exact: true }).click();
}

/** Returns the recovery code. */
export async function signUp(page: Page, name: string): Promise<string> {
  await page.goto('/#/online/account');
  await page.getByRole('radio', { name: 'Create an account' }).check();
  await fillIn(page, { Name: name, Password: PASSWORD }, 'Sign up');
  const code = await page.locator('code').innerText();
  await button(page, 'I’ve saved it').click();
  return code;
}
