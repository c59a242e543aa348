import { expect, type Locator, type Page } from '@playwright/test';

/** What is left of common phones once the browser's bars are drawn. */
export const PHONE_SIZES = [
  { width: 390, height: 720 },
  { width: 360, height: 640 },
  { width: 375, height: 553 },
  { width: 844, height: 340 },
];

/** For each element, why it cannot be seen whole, or nothing. */
async function obstaclesTo(elements: Element[]): Promise<string[]> {
  const shown = await new Promise<IntersectionObserverEntry[]>((resolve) => {
    const observer = new IntersectionObserver((entries) => {
      observer.disconnect();
      resolve(entries);
    });
    for (const element of elements) observer.observe(element);
  });
  return shown.map(({ target, intersectionRatio, boundingClientRect }) => {
    const { left, top, width, height } = boundingClientRect;
    if (width === 0 || height === 0) return 'hidden';
    if (intersectionRatio < 0.99) return 'clipped, or outside the window';
    // A cell of the stack is slanted, so the corners of its box are its neighbours'.
    for (const x of target instanceof SVGElement ? [0.5] : [0.2, 0.5, 0.8])
      for (const y of [0.2, 0.5, 0.8]) {
        const topmost = document.elementFromPoint(left + x * width, top + y * height);
        const isOwn = target.contains(topmost) || topmost?.contains(target);
        if (!isOwn) return `under ${topmost?.outerHTML.slice(0, 100)}`;
      }
    return '';
  });
}

/** At each size, each is wholly in the window, neither clipped nor covered, and the page does not scroll. */
export async function expectInSight(
  page: Page,
  parts: Readonly<Record<string, Locator>>,
  sizes = [page.viewportSize()],
) {
  const names = Object.keys(parts);
  const find = () => Promise.all(Object.values(parts).map((part) => part.elementHandle()));
  let elements = await find();
  for (const size of sizes) {
    await page.setViewportSize(size);
    await expect(async () => {
      const obstacles = await page.evaluate(obstaclesTo, elements);
      const faults = obstacles.flatMap((obstacle, at) =>
        obstacle ? `${names[at]}: ${obstacle}` : [],
      );
      // Another layout may have drawn a part anew.
      if (faults.length > 0) elements = await find();
      expect(faults).toEqual([]);
      expect(await pageSize(page)).toEqual(size);
    }, `at ${size.width}×${size.height}`).toPass();
  }
}

export function pageSize(page: Page): Promise<{ width: number; height: number }> {
  return page.evaluate(() => ({
    width: document.documentElement.scrollWidth,
    height: document.documentElement.scrollHeight,
  }));
}
