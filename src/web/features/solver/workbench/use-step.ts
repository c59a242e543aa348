import { useEffect, useState } from 'react';
import { PASS } from '../../../../solver/problem/line.ts';
import type { Problem } from '../../../../solver/problem/problem.ts';
import type { ProblemSolution } from '../../../../solver/problem/solution.ts';
import type { Mate, Variations } from '../../../../solver/types.ts';
import { SolverClient } from '../../../shared/solver/solver-client.ts';

/** What the solver has to say of one position in forced play. */
export type Step =
  | ({ readonly kind: 'attack' } & Mate)
  | ({ readonly kind: 'defence' } & Variations)
  | { readonly kind: 'working' }
  | { readonly kind: 'failed'; readonly error: unknown };

interface Answer {
  readonly solution: ProblemSolution;
  readonly branch: string;
  readonly step: Step;
}

const WORKING: Step = { kind: 'working' };

/** The move that the solution goes on with: a key, or the most stubborn defence. */
export function mainMove(step: Step): string | undefined {
  if (step.kind === 'attack') return step.keys[0];
  return step.kind === 'defence' ? step.defences[0]?.move : undefined;
}

function stepAfterDefence(step: Step, move: string | undefined): Step {
  if (step.kind !== 'defence') return step;
  const mate = move === PASS ? step.threat : step.defences.find((known) => known.move === move);
  return mate ? { kind: 'attack', ...mate } : step;
}

/** Asks for the branch after `line` on demand. One answer serves a move and all the replies to it. */
export function useStep(
  part: Problem,
  solution: ProblemSolution | undefined,
  line: readonly string[],
): Step | undefined {
  const [client] = useState(() => new SolverClient());
  const [answer, setAnswer] = useState<Answer>();
  const isAfterAttack = line.length % 2 === 1;
  const branch = (isAfterAttack ? line : line.slice(0, -1)).join(' ');

  useEffect(() => solution && (() => client.close()), [client, solution]);
  useEffect(() => {
    if (!solution || !branch) return;
    let isWanted = true;
    const keep = (step: Step): void => {
      if (isWanted) setAnswer({ solution, branch, step });
    };
    client.expand(part, branch.split(' ')).then(
      (variations) => keep({ kind: 'defence', ...variations }),
      (error: unknown) => keep({ kind: 'failed', error }),
    );
    return () => {
      isWanted = false;
    };
  }, [client, part, solution, branch]);

  if (!solution) return undefined;
  const { keys } = solution;
  if (!branch)
    return { kind: 'attack', mateIn: keys[0]?.length ?? null, keys: keys.map(({ move }) => move) };
  if (answer?.solution !== solution || answer.branch !== branch) return WORKING;
  return isAfterAttack ? answer.step : stepAfterDefence(answer.step, line.at(-1));
}
