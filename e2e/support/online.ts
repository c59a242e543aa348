import type { BrowserContextOptions, Locator, Page, WebSocketRoute } from '@playwright/test';
import { test as base, button, expect, watchForErrors } from './app.ts';

/** Adds `visitor`, which opens a browser with storage of its own, and so another guest. */
export const test = base.extend<{ visitor: (options?: BrowserContextOptions) => Promise<Page> }>({
  visitor: async ({ browser }, use) => {
    const opened: { page: Page; errors: string[] }[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      const errors = watchForErrors(context);
      const page = await context.newPage();
      opened.push({ page, errors });
      return page;
    });
    for (const { page } of opened) await page.context().close();
    expect(
      opened.flatMap(({ errors }) => errors),
      'errors in a visitor’s page',
    ).toEqual([]);
  },
});

export function playerBar(page: Page, side: 'white' | 'black'): Locator {
  return page.locator(`[data-player="${side}"]`);
}

/** From the lobby or the form: creates a game as White, and returns the link in the dialog, which stays open. */
export async function invite(page: Page, name: string): Promise<string> {
  if (page.url().endsWith('/online'))
    await page.getByRole('link', { name: 'New online game' }).click();
  await page.getByLabel('Your name').fill(name);
  await page.getByRole('radio', { name: 'White' }).check();
  await button(page, 'Invite a friend').click();
  return page.getByLabel('Invite link').inputValue();
}

export async function accept(page: Page, name: string): Promise<void> {
  await expect(button(page, 'Accept and play')).toBeVisible();
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Accept and play').click();
  await expect(playerBar(page, 'black')).toContainText(name);
}

/** Runs a page's socket through a line that can be cut. Call it before the page loads. */
export async function cuttableLine(page: Page) {
  let broken = false;
  let ends: WebSocketRoute[] = [];
  await page.routeWebSocket(/api\/socket/, (socket) => {
    if (broken) void socket.close();
    else ends = [socket, socket.connectToServer()];
  });
  return {
    async cut() {
      broken = true;
      await Promise.all(ends.map((end) => end.close()));
    },
    mend() {
      broken = false;
    },
  };
}
