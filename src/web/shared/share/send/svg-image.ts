import { PNG_SCALE } from '../../../../diagram/diagram.ts';

export function svgDataUrl(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export async function svgToPng(svg: string): Promise<Blob> {
  const image = Object.assign(new Image(), { src: svgDataUrl(svg) });
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), {
    width: image.naturalWidth * PNG_SCALE,
    height: image.naturalHeight * PNG_SCALE,
  });
  const context = canvas.getContext('2d');
  context?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = context && (await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve)));
  if (!png) throw new Error('The canvas gave no picture');
  return png;
}
