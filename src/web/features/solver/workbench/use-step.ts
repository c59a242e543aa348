import { useEffect, useMemo, useState } from 'react';
import { PASS } from '../../../../solver/problem/line.ts';
import type { Problem } from '../../../../solver/problem/problem.ts';
import type { ProblemSolution } from '../../../../solver/problem/solution.ts';
import type { Mate, Variations } from '../../../../solver/types.ts';
import { useAnswer } from '../../../kit/workers/use-answer.ts';
import { SolverClient } from '../../../shared/solver/solver-client.ts';

/** What the solver has to say of one position in forced play. */
export type Step =
  | ({ readonly kind: 'attack' } & Mate)
  | ({ readonly kind: 'defence' } & Variations)
  | { readonly kind: 'working' }
  | { readonly kind: 'failed'; readonly error: unknown };

/** The move that the solution goes on with: a key, or the most stubborn defence. */
export function mainMove(step: Step): string | undefined {
  if (step.kind === 'attack') return step.keys[0];
  return step.kind === 'defence' ? step.defences[0]?.move : undefined;
}

/** Asks for the branch after `line` on demand. One answer serves a move and all the replies to it. */
export function useStep(
  part: Problem,
  solution: ProblemSolution | undefined,
  line: readonly string[],
): Step | undefined {
  const [client] = useState(() => new SolverClient());
  const isAfterAttack = line.length % 2 === 1;
  const branch = (isAfterAttack ? line : line.slice(0, -1)).join(' ');

  useEffect(() => solution && (() => client.close()), [client, solution]);
  const asked = useMemo(
    () => (solution && branch ? { part, branch } : undefined),
    [part, solution, branch],
  );
  const answer = useAnswer(asked, () => client.expand(part, branch.split(' ')));

  if (!solution) return undefined;
  const { keys } = solution;
  if (!branch)
    return { kind: 'attack', mateIn: keys[0]?.length ?? null, keys: keys.map(({ move }) => move) };
  if (!answer) return { kind: 'working' };
  if (!answer.value) return { kind: 'failed', error: answer.error };
  const { threat, defences } = answer.value;
  const last = line.at(-1);
  const mate = last === PASS ? threat : defences.find(({ move }) => move === last);
  return mate && !isAfterAttack
    ? { kind: 'attack', ...mate }
    : { kind: 'defence', ...answer.value };
}
