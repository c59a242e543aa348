import { type Problem, tidyProblem } from '../../solver/problem/problem.ts';
import type { ProblemProgress, ProblemSolution } from '../../solver/problem/solution.ts';
import { partLabel } from '../../solver/problem/twins.ts';
import { writeSolution } from '../../solver/problem/write-solution.ts';
import { solveProblem } from '../../solver/solve-problem.ts';
import { Progress } from '../progress.ts';

export interface ReportOptions {
  readonly tree?: number;
  readonly brief?: boolean;
  readonly json?: boolean;
  readonly maxLines?: number;
}

/** What is empty, or goes without saying, is left out. */
function jsonOf(solution: ProblemSolution, withPlay: boolean): object {
  const { solutions, shorter, complete, searched, verdict, keys, tries, setPlay, setLines } =
    solution;
  return {
    solutions,
    ...(shorter.length > 0 && { shorter }),
    ...(!complete && { complete, searched }),
    ...(withPlay && { verdict, keys, tries, setPlay, setLines }),
  };
}

function writeJson(
  problem: Problem,
  [diagram, ...twins]: ProblemSolution[],
  withPlay: boolean,
): string {
  const twinned = twins.map((twin, index) => ({
    twin: problem.twins?.[index],
    fen: twin.fen,
    ...jsonOf(twin, withPlay),
  }));
  return JSON.stringify({
    stipulation: problem.stipulation,
    ...jsonOf(diagram, withPlay),
    ...(twins.length > 0 && { twins: twinned }),
  });
}

function describe({ twins = [] }: Problem, progress: ProblemProgress): string {
  const { part, stage, length, tried, total, found } = progress;
  const label = twins.length > 0 ? `${partLabel(part)} ` : '';
  const work = stage === 'play' ? 'Set play and tries' : `In ${length}`;
  return `${label}${work}: ${tried} of ${total} first moves tried, ${found} found`;
}

/** Prints what is known when the work ends, or when `signal` ends it. */
export async function printProblem(
  given: Problem,
  options: ReportOptions,
  signal: AbortSignal,
): Promise<void> {
  const { tree, brief, json, maxLines } = options;
  const problem = tidyProblem(given);
  const depth = tree ?? (brief || json ? 0 : undefined);
  const progress = new Progress();
  const onProgress = (step: ProblemProgress): void => progress.update(describe(problem, step));
  const solutions = await solveProblem(problem, { signal, onProgress, depth, maxLines });
  progress.clear();
  console.log(
    json ? writeJson(problem, solutions, tree !== undefined) : writeSolution(problem, solutions),
  );
}
