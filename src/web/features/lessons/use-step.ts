import { useMemo } from 'react';
import type { Exercise } from '../../../exercise/exercise.ts';
import type { Judge } from '../../../exercise/judge.ts';
import type { Snapshot } from '../../../game/snapshot.ts';
import { refute } from '../../shared/exercise/refute.ts';
import { useExercise } from '../../shared/exercise/use-exercise.ts';
import type { Course, Goal, Step } from '../../shared/teaching/courses/course.ts';
import { recordSolved } from '../../shared/teaching/courses/progress-store.ts';
import { type Fault, goalJudge } from './judge.ts';

/** The engine explains a move that leaves the step's line. */
function explainingJudge(goal: Goal): Judge<Fault> {
  const judge = goalJudge(goal);
  if (goal.kind !== 'play') return judge;
  return {
    ...judge,
    async refute(trial) {
      const { why } = await judge.verdict(trial);
      if (!why || why.mistake === 'notQueen') return { why };
      return { why: { ...why, explanation: (await refute(trial)).why } };
    },
  };
}

export function useStep(course: Course, step: Step, start: Snapshot): Exercise<Fault> {
  const options = useMemo(() => {
    const onSolved = (): void => recordSolved(course.id, step.id);
    return { start, judge: explainingJudge(step.goal), onSolved };
  }, [course, step, start]);
  return useExercise(options);
}
