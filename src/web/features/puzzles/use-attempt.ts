import { useEffect, useMemo, useReducer, useState } from 'react';
import type { Puzzle } from '../../../exercise/puzzles/puzzle.ts';
import type { VariantId } from '../../../rules/variant.ts';
import { playMoveSound, playSound } from '../../kit/sound/sound.ts';
import { SolverClient } from '../../shared/solver/solver-client.ts';
import { isSpoilt, withOutcome } from '../../shared/teaching/training/puzzle-progress.ts';
import { puzzleStore } from '../../shared/teaching/training/puzzle-store.ts';
import { refute } from '../../shared/teaching/training/refutation.ts';
import { Attempt, type AttemptHost } from './attempt.ts';

const REPLY_DELAY_MS = 650;

/** Only the solver can tell that a reply holds out against every mate. */
function refuteMate(solver: SolverClient, variant: VariantId): AttemptHost['refute'] {
  return async (before, wrong, maxMoves) => {
    const reply = await solver.refute({ variant, fen: before.fen(), maxMoves }, [wrong.uci]);
    return reply === undefined ? undefined : { reply: before.after(wrong).parseMove(reply) };
  };
}

/** An attempt that is wired to the solver, the engine, the sounds and the stored progress. */
export function useAttempt(variant: VariantId, puzzle: Puzzle): Attempt {
  const [, render] = useReducer((count: number) => count + 1, 0);
  const [solver] = useState(() => new SolverClient());
  const attempt = useMemo(() => {
    const { id, rating: puzzleRating } = puzzle;
    const record = (isSolved: boolean): void =>
      puzzleStore.update((now) => withOutcome(now, { variant, id, puzzleRating, isSolved }));
    return new Attempt(variant, puzzle, {
      refute: puzzle.goal === 'mate' ? refuteMate(solver, variant) : refute,
      pause: () => new Promise((resolve) => setTimeout(resolve, REPLY_DELAY_MS)),
      onMove: playMoveSound,
      onChange: render,
      onHelp: () => record(false),
      onSolved() {
        playSound('success');
        record(true);
        return !isSpoilt(puzzleStore.get(), id);
      },
    });
  }, [variant, puzzle, solver]);
  useEffect(
    () => () => {
      attempt.abandon();
      solver.close();
    },
    [attempt, solver],
  );
  return attempt;
}
