import { expect, type Page } from '@playwright/test';
import { viewpoint } from '../../src/board/cube/testing/viewpoint.ts';
import { VARIANTS } from '../../src/variants/built-in.ts';

/** Where in the page a point `lift` above a cell's floor is drawn; by default, its target mark. */
export async function cubePoint(page: Page, variant, cell, { lift = undefined, ...view } = {}) {
  const canvas = page.locator('[data-cube] canvas');
  await canvas.scrollIntoViewIfNeeded();
  const box = await canvas.boundingBox();
  const { x, y } = viewpoint(VARIANTS[variant], box, view).pointOf(cell, lift);
  return [box.x + x, box.y + y] as const;
}

/** Counts WebGL draw calls and frames in `window.drawn`. Call it before the page loads. */
export async function countDrawing(page: Page) {
  await page.addInitScript(() => {
    const drawn = { frames: 0, calls: 0 };
    Object.assign(window, { drawn });
    const gl = WebGL2RenderingContext.prototype;
    for (const name of Object.getOwnPropertyNames(gl)) {
      if (!/^(clear|draw(Arrays|Elements).*)$/.test(name)) continue;
      const original = gl[name];
      gl[name] = function (...values) {
        if (name === 'clear') Object.assign(drawn, { frames: drawn.frames + 1, calls: 0 });
        else drawn.calls++;
        return original.apply(this, values);
      };
    }
  });
}

/** The counts of `countDrawing`, once the browser has had some more chances to draw. */
export function drawnAfter(page: Page, chances: number) {
  return page.evaluate(async (count) => {
    for (let chance = 0; chance < count; chance++) await new Promise(requestAnimationFrame);
    return { ...window.drawn };
  }, chances);
}

export async function framesOnceIdle(page: Page) {
  await expect(async () =>
    expect(await drawnAfter(page, 2)).toEqual(await drawnAfter(page, 4)),
  ).toPass();
  return (await drawnAfter(page, 0)).frames;
}
