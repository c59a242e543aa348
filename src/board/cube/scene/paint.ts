import { BufferAttribute, type BufferGeometry, Color } from 'three';

/** Gives every vertex one colour, so that shapes of several colours can share a draw call. */
export function paint(geometry: BufferGeometry, tint: string, alpha = 1): BufferGeometry {
  const { r, g, b } = new Color(tint);
  const colours = new Float32Array(geometry.getAttribute('position').count * 4);
  for (let index = 0; index < colours.length; index += 4) colours.set([r, g, b, alpha], index);
  return geometry.setAttribute('color', new BufferAttribute(colours, 4));
}
