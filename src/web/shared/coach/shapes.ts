import type { Brush, Shape } from '../../../board/props.ts';
import type { Point } from '../../../review/cause.ts';
import { originOf, type Step } from '../../../review/steps.ts';

const LATER_WEIGHT = 0.5;

export function arrowOf({ move: { from, to } }: Step, brush: Brush): Shape {
  return { from, to, brush };
}

/** The moves after the first that lead to the blow. The rest of a long line would only clutter. */
function approach({ kind, steps }: Point): Step[] {
  const mover = (index: number): string => originOf(steps.slice(0, index), steps[index].move.from);
  const striker = mover(steps.length - 1);
  const counts = (index: number): boolean =>
    kind === 'mate' ? index % 2 === 0 : mover(index) === striker;
  return steps.filter((_, index) => index > 0 && counts(index));
}

/** The first move in full, and thinner what follows from it: a motif's lines, or the later moves. */
export function blowShapes(blow: Point, brush: Brush): Shape[] {
  const [first] = blow.steps;
  const [by, ...targets] = 'cells' in blow ? blow.cells : [];
  const later = by
    ? targets.map((to) => ({ from: by, to, brush }))
    : approach(blow).map((step) => arrowOf(step, brush));
  return [arrowOf(first, brush), ...later.map((shape) => ({ ...shape, weight: LATER_WEIGHT }))];
}

/** The cells that a board should bring into view for these shapes, the first one's target first. */
export function cellsOf(shapes: readonly Shape[]): string[] {
  return [...new Set(shapes.flatMap(({ from, to = from }) => [to, from]))];
}
