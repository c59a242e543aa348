// Diagrams as pixels, under Node, and never on the calling thread. A browser has its canvas.
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { ResvgRenderOptions } from '@resvg/resvg-js';
import type { Painting } from './animation.ts';

const { resolve } = createRequire(import.meta.url);
/** Shipped, so that a machine without fonts draws the same. */
const FONTS = ['DejaVuSans.ttf', 'DejaVuSans-Bold.ttf'];
const OTHER_SCRIPTS = /[^\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic} -\u22ff\s]/u;
/** resvg can paint on a thread of its own, but would pack the PNG on ours. */
const PNG_WORKER = `
  const { parentPort, workerData: { library, svg, options } } = require('node:worker_threads');
  parentPort.postMessage(new (require(library).Resvg)(svg, options).render().asPng());`;

function optionsFor(svg: string, scale: number): ResvgRenderOptions {
  const font = {
    fontFiles: FONTS.map((name) => resolve(`dejavu-fonts-ttf/ttf/${name}`)),
    defaultFontFamily: 'DejaVu Sans',
    sansSerifFamily: 'DejaVu Sans',
    // Looking through them takes longer than the drawing.
    loadSystemFonts: OTHER_SCRIPTS.test(svg),
  };
  return { font, fitTo: { mode: 'zoom', value: scale } };
}

export async function paint(svg: string, scale: number): Promise<Painting> {
  const { renderAsync } = await import('@resvg/resvg-js');
  return renderAsync(svg, optionsFor(svg, scale));
}

export async function svgToPng(svg: string, scale: number): Promise<Uint8Array> {
  const workerData = { library: resolve('@resvg/resvg-js'), svg, options: optionsFor(svg, scale) };
  const [png] = await once(new Worker(PNG_WORKER, { eval: true, workerData }), 'message');
  return png;
}
