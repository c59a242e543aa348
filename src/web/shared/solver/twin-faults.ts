import { diagramOf, type Problem, twinPosition } from '../../../solver/problem/problem.ts';
import { partLabel } from '../../../solver/problem/twins.ts';
import { describeError } from '../../kit/errors/describe-error.ts';

/** Why a twin cannot be made, or is not legal. */
export function twinFault(problem: Problem, twin: string): string | undefined {
  try {
    twinPosition(diagramOf(problem), twin);
    return undefined;
  } catch (error) {
    return describeError(error);
  }
}

/** The first of those faults, with its twin's letter. An edit of the diagram can cause one. */
export function firstTwinFault(problem: Problem): string | undefined {
  const faults = (problem.twins ?? []).map((twin) => twinFault(problem, twin));
  const index = faults.findIndex(Boolean);
  return index < 0 ? undefined : `${partLabel(index + 1)} ${faults[index]}`;
}
