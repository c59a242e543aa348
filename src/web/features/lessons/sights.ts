import type { Snapshot } from '../../../game/snapshot.ts';
import type { Step } from '../../shared/teaching/courses/course.ts';
import { starsLeft } from './judge.ts';

interface Sights {
  /** The cells that a step opens on, most important first. */
  readonly focus: readonly string[];
  /** The piece that the task names, unless finding one is the task. */
  readonly mover?: string;
}

export function sightsOf(snapshot: Snapshot, step: Step): Sights {
  const { goal } = step;
  const stars = starsLeft(goal, []);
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
