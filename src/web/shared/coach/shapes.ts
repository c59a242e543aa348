import type { Brush, Shape } from '../../../board/props.ts';
import type { Blow } from '../../../review/cause.ts';
import type { Step } from '../../../review/steps.ts';

const LATER_WEIGHT = 0.5;

export function arrowOf({ move: { from, to } }: Step, brush: Brush): Shape {
  return { from, to, brush };
}

/** The first move in full, and thinner what follows from it: a motif's lines, or the later moves. */
export function blowShapes(blow: Blow, brush: Brush): Shape[] {
  const [first, ...rest] = blow.steps;
  const [by, ...targets] = 'cells' in blow ? blow.cells : [];
  const later = by
    ? targets.map((to) => ({ from: by, to, brush }))
    : rest.filter(({ move }) => move.side === first.move.side).map((step) => arrowOf(step, brush));
  return [arrowOf(first, brush), ...later.map((shape) => ({ ...shape, weight: LATER_WEIGHT }))];
}

/** The cells that a board should bring into view for these shapes, the first one's target first. */
export function cellsOf(shapes: readonly Shape[]): string[] {
  return [...new Set(shapes.flatMap(({ from, to = from }) => [to, from]))];
}
