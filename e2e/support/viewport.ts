import { expect, type Locator, type Page } from '@playwright/test';

/** What is left of common phones once the browser's bars are drawn. */
export const PHONE_SIZES = [
  { width: 390, height: 720 },
  { width: 360, height: 640 },
  { width: 375, height: 553 },
  { width: 844, height: 340 },
];

/** Why an element cannot be seen whole, if it cannot. */
function obstacleTo(element: Element): string | undefined {
  const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
  if (width === 0 || height === 0) return 'hidden';
  if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1)
    return 'outside the window';
  // A cell of the stack is slanted, so the corners of its box are its neighbours'.
  for (const x of element instanceof SVGElement ? [0.5] : [0.2, 0.5, 0.8])
    for (const y of [0.2, 0.5, 0.8]) {
      const topmost = document.elementFromPoint(left + x * width, top + y * height);
      const isOwn = element.contains(topmost) || topmost?.contains(element);
      if (!isOwn) return `under ${topmost?.outerHTML.slice(0, 100)}`;
    }
  return undefined;
}

/** Each is wholly in the window, neither clipped nor covered, and the page does not scroll. */
export async function expectInSight(page: Page, parts: Readonly<Record<string, Locator>>) {
  const { width, height } = page.viewportSize();
  for (const [name, part] of Object.entries(parts)) {
    const message = `${name} at ${width}×${height}`;
    await expect(part, message).toBeInViewport({ ratio: 0.99 });
    await expect.poll(() => part.evaluate(obstacleTo), message).toBeUndefined();
  }
  expect(await pageSize(page)).toEqual({ width, height });
}

export function pageSize(page: Page): Promise<{ width: number; height: number }> {
  return page.evaluate(() => ({
    width: document.documentElement.scrollWidth,
    height: document.documentElement.scrollHeight,
  }));
}
