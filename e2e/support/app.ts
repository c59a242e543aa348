import AxeBuilder from '@axe-core/playwright';
import { type BrowserContext, test as base, expect, type Page } from '@playwright/test';

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Collects uncaught errors and refusals by the content security policy, from every page. */
export function watchForErrors(context: BrowserContext): string[] {
  const errors: string[] = [];
  context.on('weberror', (event) => errors.push(event.error().stack ?? event.error().message));
  context.on('console', (message) => {
    const text = message.text();
    // React hands what an error boundary caught to the console instead of throwing it.
    if (message.type() === 'error' && /Content Security Policy|^\w*Error\b/.test(text))
      errors.push(text);
  });
  return errors;
}

/** Playwright's `test`, which also fails if a page had an error. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const errors = watchForErrors(context);
    await use(context);
    expect(errors, 'errors in the page').toEqual([]);
  },
});

/** Fails on any serious or critical violation that axe finds in the page as it is now. */
export async function expectAccessible(page: Page): Promise<void> {
  // Legacy mode skips the extra page that axe opens to join the results of frames: we have none.
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ['violations'] })
    .setLegacyMode()
    .analyze();
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.slice(0, 5).map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`),
    );
  expect(serious).toEqual([]);
}
