import { useMemo } from 'react';
import type { Exercise } from '../../../exercise/exercise.ts';
import type { Puzzle } from '../../../exercise/puzzles/puzzle.ts';
import { Snapshot } from '../../../game/snapshot.ts';
import type { Explanation } from '../../../review/cause.ts';
import type { VariantId } from '../../../rules/variant.ts';
import { useExercise } from '../../shared/exercise/use-exercise.ts';
import { useSolver } from '../../shared/solver/solver-client.ts';
import { dailyStore } from '../../shared/teaching/training/daily-store.ts';
import { withOutcome } from '../../shared/teaching/training/puzzle-progress.ts';
import { puzzleStore } from '../../shared/teaching/training/puzzle-store.ts';
import { puzzleJudge } from './judge.ts';

/** A puzzle as an exercise that is wired to the solver, the engine and the stored progress. */
export function usePuzzle(variant: VariantId, puzzle: Puzzle, day?: number): Exercise<Explanation> {
  const solver = useSolver();
  const options = useMemo(() => {
    const { id, rating: puzzleRating } = puzzle;
    const record = (isSolved: boolean): void =>
      puzzleStore.update((now) => withOutcome(now, { variant, id, puzzleRating, isSolved }));
    return {
      start: Snapshot.fromFen(variant, puzzle.fen),
      judge: puzzleJudge(puzzle, solver),
      onHelp: () => record(false),
      onSolved() {
        record(true);
        if (day) dailyStore.set(day);
      },
    };
  }, [variant, puzzle, day, solver]);
  return useExercise(options);
}
