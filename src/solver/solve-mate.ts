import {
  checkArgument,
  FUNCTION,
  listOf,
  readOptions,
  SIGNAL,
  TEXT,
} from '../notation/arguments.ts';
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
  controls: SolverControls = {},
): Promise<MateSolution> {
  const { signal, onProgress } = readOptions(controls, { signal: SIGNAL, onProgress: FUNCTION });
  const solver = new Solver({ ...problem });
  const mate = await runInSlices(solver.solve(), signal, () => {
    const { progress } = solver;
    if (progress) onProgress?.(progress);
  });
  const length = mate.mateIn ?? problem.maxMoves;
  return {
    ...mate,
    async expand(line, options) {
      checkArgument('A line', line, listOf(TEXT));
      return runInSlices(
        solver.expand(line, length),
        readOptions(options, { signal: SIGNAL }).signal,
      );
    },
  };
}
