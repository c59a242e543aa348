import { FUNCTION, readOptions, SIGNAL } from '../notation/arguments.ts';
import { TriagonalError } from '../notation/error.ts';
import { Findings } from './findings.ts';
import { solveForced } from './forced-play.ts';
import { solveHelped } from './helped-play.ts';
import { MAX_LINES } from './limits.ts';
import { type Problem, partsOf } from './problem/problem.ts';
import type { ProblemControls, ProblemSolution } from './problem/solution.ts';
import { parseStipulation } from './problem/stipulation.ts';
import { runInSlices } from './task.ts';

function checkCount(name: string, value: number): void {
  if (!Number.isInteger(value) || value < 0)
    throw new TriagonalError('invalid-argument', `"${name}" is a whole number, 0 or more`);
}

/**
 * Finds every solution of the diagram and of each twin, in that order. As in composed problems, the
 * 50-move rule and repetition do not apply. It works in this thread, in short slices.
 */
export async function solveProblem(
  problem: Problem,
  controls: ProblemControls = {},
): Promise<ProblemSolution[]> {
  const {
    signal,
    onProgress,
    depth = 2,
    maxLines = MAX_LINES,
  } = readOptions(controls, { signal: SIGNAL, onProgress: FUNCTION });
  checkCount('depth', depth);
  checkCount('maxLines', maxLines);
  const parts = partsOf(problem).map((part) => new Findings(part));
  const isForced = parseStipulation(problem.stipulation).play === 'forced';
  try {
    for (const [part, findings] of parts.entries()) {
      const task = isForced
        ? solveForced(findings, depth)
        : solveHelped(findings, depth > 0, maxLines);
      await runInSlices(task, signal, () => {
        const stage = findings.hasAllSolutions ? 'play' : 'solutions';
        onProgress?.({ part, stage, ...findings.step(), found: findings.found });
      });
    }
  } catch (error) {
    if (!signal?.aborted || error !== signal.reason) throw error;
  }
  return parts.map((findings) => findings.toSolution());
}
