// Diagrams as pixels, under Node. A browser has its canvas.
import { createRequire } from 'node:module';
import type { RenderedImage } from '@resvg/resvg-js';

/** Shipped, so that a machine without fonts draws the same. */
const FONTS = ['DejaVuSans.ttf', 'DejaVuSans-Bold.ttf'];
const OTHER_SCRIPTS = /[^\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\0-\u22ff]/u;

/** Works on another thread. */
export async function paint(svg: string, scale: number): Promise<RenderedImage> {
  const { renderAsync } = await import('@resvg/resvg-js');
  const { resolve } = createRequire(import.meta.url);
  const font = {
    fontFiles: FONTS.map((name) => resolve(`dejavu-fonts-ttf/ttf/${name}`)),
    defaultFontFamily: 'DejaVu Sans',
    sansSerifFamily: 'DejaVu Sans',
    // Looking through them takes longer than the drawing.
    loadSystemFonts: OTHER_SCRIPTS.test(svg),
  };
  return renderAsync(svg, { font, fitTo: { mode: 'zoom', value: scale } });
}
