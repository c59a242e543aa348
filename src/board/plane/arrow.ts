import type { Point } from '../../diagram/stack-projection.ts';

export interface Arrow {
  /** SVG path data. */
  readonly shaft: string;
  readonly head: string;
}

function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

function towards(from: Point, to: Point, length: number): Point {
  const share = length / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function write({ x, y }: Point): string {
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

/** An arrow through points. It keeps a gap at each end, so that the pieces there stay in view. */
export function arrowThrough(
  points: readonly Point[],
  gaps: { readonly start: number; readonly end: number },
  width: number,
): Arrow | undefined {
  const [last, previous = last] = points.toReversed();
  const room = distance(previous, last);
  if (room < 1) return undefined;
  const [startGap, endGap] = [gaps.start, gaps.end].map((gap) => Math.min(gap, room * 0.3));
  const headLength = Math.min(2.2 * width + 4, (room - startGap - endGap) * 0.8);
  const start = towards(points[0], points[1], startGap);
  const tip = towards(last, previous, endGap);
  const neck = towards(last, previous, endGap + headLength);
  const wing = { x: (neck.y - tip.y) * 0.58, y: (tip.x - neck.x) * 0.58 };
  const wings = [1, -1].map((sign) => ({ x: neck.x + sign * wing.x, y: neck.y + sign * wing.y }));
  return {
    shaft: `M${[start, ...points.slice(1, -1), neck].map(write).join('L')}`,
    head: `M${[tip, ...wings].map(write).join('L')}Z`,
  };
}
