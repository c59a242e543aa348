import type { Point } from './layout.ts';

export interface Arrow {
  /** SVG path data. */
  readonly shaft: string;
  readonly head: string;
}

/** How far an arc bows out, as a share of its length, and at most in pixels. */
const BOW = 0.16;
const WIDEST_BOW = 56;

function towards(from: Point, to: Point, distance: number): Point {
  const share = distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function write({ x, y }: Point): string {
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

/**
 * An arrow that keeps `gap` clear at each end, so that the pieces there stay in view. One between
 * slices is an arc: a straight line would seem to pass through the cells beneath it.
 */
export function arrowBetween(
  from: Point & { readonly gap: number },
  to: Point & { readonly gap: number },
  width: number,
  arc: boolean,
): Arrow {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(across, down);
  const bow = arc ? Math.min(BOW, WIDEST_BOW / length) * (across < 0 ? -1 : 1) : 0;
  const control = { x: from.x + across / 2 + down * bow, y: from.y + down / 2 - across * bow };

  const headLength = Math.min(2.2 * width + 4, (length - from.gap - to.gap) * 0.8);
  const start = towards(from, control, from.gap);
  const tip = towards(to, control, to.gap);
  const neck = towards(to, control, to.gap + headLength);
  const wing = { x: (neck.y - tip.y) * 0.58, y: (tip.x - neck.x) * 0.58 };
  const [left, right] = [1, -1].map((sign) => ({
    x: neck.x + sign * wing.x,
    y: neck.y + sign * wing.y,
  }));
  return {
    shaft: `M${write(start)}${arc ? `Q${write(control)} ` : 'L'}${write(neck)}`,
    head: `M${write(tip)}L${write(left)}L${write(right)}Z`,
  };
}
