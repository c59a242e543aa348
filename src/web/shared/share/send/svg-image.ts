import { PNG_SCALE } from '../../../../diagram/diagram.ts';
import type { Painting } from '../../../../pictures/animation.ts';

export function svgDataUrl(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

async function paint(svg: string, scale: number): Promise<CanvasRenderingContext2D> {
  const image = Object.assign(new Image(), { src: svgDataUrl(svg) });
  await image.decode();
  const [width, height] = [image.naturalWidth * scale, image.naturalHeight * scale];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The canvas cannot be drawn on');
  context.drawImage(image, 0, 0, width, height);
  return context;
}

export async function svgToPng(svg: string): Promise<Blob> {
  const { canvas } = await paint(svg, PNG_SCALE);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error('The canvas gave no picture');
  return png;
}

export async function svgToPixels(svg: string, scale: number): Promise<Painting> {
  const context = await paint(svg, scale);
  const { width, height } = context.canvas;
  return { width, height, pixels: context.getImageData(0, 0, width, height).data };
}
