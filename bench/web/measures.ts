import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { writePositionQuery } from '../../src/game/link.ts';
import { Snapshot } from '../../src/game/snapshot.ts';

const SETTLE_MS = 1500;

async function startGame(page: Page, from: Snapshot): Promise<void> {
  await page.goto(`/#/new?${writePositionQuery(from.variant.id, from.fen())}`);
  await page.getByRole('button', { name: 'Start game' }).click();
  await page.locator('[data-draggable]').first().waitFor();
}

/** The gzipped size of each file that is asked for, from the first screen until a piece can be moved. */
export async function firstMoveBytes(page: Page): Promise<Map<string, number>> {
  const sizes: Promise<[string, number]>[] = [];
  page.on('request', (request) => {
    if (!request.url().startsWith('http')) return;
    // Fetched again from here, since the browser does not hand over a worker's script.
    const body = fetch(request.url()).then((response) => response.arrayBuffer());
    sizes.push(body.then((it) => [new URL(request.url()).pathname, gzipSync(it).length]));
  });
  await page.goto('/');
  await page.getByRole('button', { name: 'Play now' }).click();
  await page.locator('[data-draggable]').first().waitFor();
  // The coach arrives a little after the board, and counts too.
  await page.getByText('I’m your coach').waitFor();
  return new Map(await Promise.all(sizes));
}

export interface Selecting {
  /** From the release of the button until the frame with the marks has been painted. */
  readonly ms: number;
  readonly targets: number;
}

/** Selects each of the cells in turn, the first with nothing warmed up. */
export async function selectionTimes(
  page: Page,
  snapshot: Snapshot,
  cells: readonly string[],
): Promise<Selecting[]> {
  await startGame(page, snapshot);
  await page.waitForTimeout(SETTLE_MS);
  const results: Selecting[] = [];
  for (const name of cells) {
    const cell = page.locator(`[data-cell="${name}"]`);
    await cell.hover();
    const probe = await cell.evaluateHandle((element) => ({
      result: new Promise<Selecting>((resolve) => {
        const afterFrame = (start: number): void => {
          if (element.ariaSelected !== 'true') {
            requestAnimationFrame(() => afterFrame(start));
            return;
          }
          // A task that is queued in an animation frame runs once that frame has been painted.
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () =>
            resolve({
              ms: performance.now() - start,
              targets: document.querySelectorAll('[data-target]').length,
            });
          port2.postMessage(undefined);
        };
        addEventListener(
          'pointerup',
          ({ timeStamp }) => requestAnimationFrame(() => afterFrame(timeStamp)),
          { once: true },
        );
      }),
    }));
    await cell.click();
    results.push(await probe.evaluate(({ result }) => result));
    await cell.click();
  }
  return results;
}

export interface CubeDrawing {
  readonly mostCallsInAFrame: number;
  readonly idleFrames: number;
}

/** Counts at the WebGL context, so the figures do not rest on the cube's own account. */
export async function cubeDrawing(page: Page, idleMs: number): Promise<CubeDrawing> {
  await startGame(page, Snapshot.fromFen('hdc'));
  const frames = await page.evaluateHandle(() => {
    const calls: number[] = [];
    let inFrame = false;
    const context = WebGL2RenderingContext.prototype as unknown as Record<string, () => void>;
    const draws = Object.keys(context).filter((it) => /^draw(Arrays|Elements|Range)/.test(it));
    for (const name of draws) {
      const draw = context[name];
      context[name] = function (...args) {
        if (!inFrame) {
          inFrame = true;
          calls.push(0);
          queueMicrotask(() => {
            inFrame = false;
          });
        }
        calls[calls.length - 1]++;
        draw.apply(this, args);
      };
    }
    return calls;
  });
  await page.getByRole('radio', { name: 'Both' }).check();
  await page.waitForFunction((calls) => calls.length > 0, frames);
  // With a piece selected and a column marked, there is the most to draw.
  await page.locator('[data-cell="d1-IV"]').click();
  await page.waitForTimeout(SETTLE_MS);
  const busy = await frames.jsonValue();
  await page.waitForTimeout(idleMs);
  const idleFrames = (await frames.jsonValue()).length - busy.length;
  return { mostCallsInAFrame: Math.max(...busy), idleFrames };
}
