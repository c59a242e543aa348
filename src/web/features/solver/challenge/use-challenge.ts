import { useMemo } from 'react';
import type { Exercise } from '../../../../exercise/exercise.ts';
import { movesOf } from '../../../../exercise/judge.ts';
import { problemJudge } from '../../../../exercise/problem-judge.ts';
import { diagramOf, type Problem } from '../../../../solver/problem/problem.ts';
import { parseStipulation } from '../../../../solver/problem/stipulation.ts';
import { useExercise } from '../../../shared/exercise/use-exercise.ts';
import { useSolver } from '../../../shared/solver/solver-client.ts';

export interface Challenge {
  readonly exercise: Exercise;
  /** How many different solutions the user has found. */
  readonly found: number;
}

/** One part of a problem as an exercise, with the solver in a worker. */
export function useChallenge(part: Problem): Challenge {
  const client = useSolver();
  const { options, solutions } = useMemo(() => {
    const options = { start: diagramOf(part), judge: problemJudge(part, client) };
    return { options, solutions: new Set<string>() };
  }, [part, client]);
  const exercise = useExercise(options);
  if (exercise.phase === 'solved') {
    const isForced = parseStipulation(part.stipulation).play === 'forced';
    solutions.add(movesOf(isForced ? exercise.line.slice(0, 1) : exercise.line).join());
  }
  return { exercise, found: solutions.size };
}
