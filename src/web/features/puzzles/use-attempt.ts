import { useEffect, useMemo, useReducer, useState } from 'react';
import type { VariantId } from '../../../rules/variant.ts';
import { playMoveSound, playSound } from '../../kit/sound/sound.ts';
import { SolverClient } from '../../shared/solver/solver-client.ts';
import { Attempt } from './attempt.ts';
import { withResult } from './progress.ts';
import { progressStore } from './progress-store.ts';
import type { Puzzle } from './puzzle.ts';

const REPLY_DELAY_MS = 550;

/** An attempt that is wired to the solver, the sounds and the stored progress. */
export function useAttempt(variant: VariantId, puzzle: Puzzle): Attempt {
  const [, render] = useReducer((count: number) => count + 1, 0);
  const [solver] = useState(() => new SolverClient());
  const attempt = useMemo(
    () =>
      new Attempt(variant, puzzle, {
        refute: (problem, line) => solver.refute(problem, line),
        pause: () => new Promise((resolve) => setTimeout(resolve, REPLY_DELAY_MS)),
        onMove: playMoveSound,
        onChange: render,
        onResult(result) {
          if (result !== 'missed') playSound('success');
          progressStore.update((progress) => withResult(progress, puzzle.id, result));
        },
      }),
    [variant, puzzle, solver],
  );
  useEffect(
    () => () => {
      attempt.abandon();
      solver.close();
    },
    [attempt, solver],
  );
  return attempt;
}
