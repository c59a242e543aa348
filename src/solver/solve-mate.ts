import { Solver } from './solver.ts';
import { runInSlices } from './task.ts';
import type { MateProblem, MateSolution, SolverControls } from './types.ts';

export type {
  Defence,
  Mate,
  MateProblem,
  MateSolution,
  SolverControls,
  SolverProgress,
  Variations,
} from './types.ts';

/**
 * Finds the shortest forced mate and all its keys, or proves that there is none within `maxMoves`.
 * As in composed problems, the 50-move rule does not apply. It works in this thread, in short
 * slices between which timers and input are served.
 */
export async function solveMate(
  problem: MateProblem,
  { signal, onProgress }: SolverControls = {},
): Promise<MateSolution> {
  const solver = new Solver({ ...problem });
  const mate = await runInSlices(solver.solve(), signal, () => {
    const { progress } = solver;
    if (progress) onProgress?.(progress);
  });
  const length = mate.mateIn ?? problem.maxMoves;
  return {
    ...mate,
    expand: (line, controls) => runInSlices(solver.expand(line, length), controls?.signal),
  };
}
