import { startAttempt } from './attempt.ts';
import type { Course, Step } from './course.ts';

interface Sights {
  /** The cells that a step opens on, most important first. */
  readonly focus: readonly string[];
  /** The piece that the task names, unless finding one is the task. */
  readonly mover?: string;
}

export function sightsOf(course: Course, step: Step): Sights {
  const { goal, snapshot, stars } = startAttempt(course.variant, step);
  const { from, to } = snapshot.parseMove(step.solution.split(' ')[0]);
  if (step.id === 'above-guard') {
    const king = snapshot.king('white') as string;
    const attackers = [...snapshot.pieces].filter(
      ([, { side, role }]) => side === 'black' && role !== 'pawn' && role !== 'king',
    );
    return { focus: [king, ...attackers.map(([cell]) => cell), from] };
  }
  const targets = goal.kind === 'post' ? [] : [to];
  return { mover: from, focus: [...new Set([from, ...snapshot.checkers(), ...targets, ...stars])] };
}
