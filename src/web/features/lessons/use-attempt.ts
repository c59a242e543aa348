import { useEffect, useState } from 'react';
import type { Move } from '../../../game/move.ts';
import type { Explanation } from '../../../review/cause.ts';
import { describeError } from '../../kit/errors/describe-error.ts';
import { playMoveSound, playSound } from '../../kit/sound/sound.ts';
import { toast } from '../../kit/ui/toast.tsx';
import { refute } from '../../shared/teaching/training/refutation.ts';
import { type Attempt, hint, play, reply, startAttempt } from './attempt.ts';
import type { Course, Step } from './course.ts';
import { recordSolved } from './progress-store.ts';

/** Long enough to see the check before the king leaves it. */
const REPLY_DELAY_MS = 700;

export interface AttemptControls {
  readonly attempt: Attempt;
  /** The move to point out, once the learner has asked. */
  readonly hinted: Move | undefined;
  /** What the engine makes of a move that leaves the step's line. */
  readonly explanation: Explanation | undefined;
  readonly onMove: (move: Move) => void;
  readonly onHint: () => void;
  readonly onRestart: () => void;
}

interface State {
  readonly step: Step;
  readonly attempt: Attempt;
  readonly hinted?: Move;
  readonly explanation?: Explanation;
}

/** A try at a step, which starts afresh when the step changes. */
export function useAttempt(course: Course, step: Step): AttemptControls {
  const start = (): State => ({
    step,
    attempt: startAttempt(course.variant, step),
  });
  const [kept, setState] = useState(start);
  const state = kept.step === step ? kept : start();
  if (state !== kept) setState(state);
  const { attempt, hinted, explanation } = state;

  useEffect(() => {
    if (state.attempt.status !== 'replying') return;
    const timer = setTimeout(() => {
      const next = reply(state.attempt);
      if (next.lastMove) playMoveSound(next.lastMove);
      setState({ step: state.step, attempt: next });
    }, REPLY_DELAY_MS);
    return () => clearTimeout(timer);
  }, [state]);

  function onMove(move: Move): void {
    const next = play(attempt, move);
    if (next.status === 'solved') recordSolved(course.id, step.id);
    if (next.status === 'solved' || next.mistake) playSound(next.mistake ? 'error' : 'success');
    else playMoveSound(move);
    setState({ step, attempt: next });
    if (next.goal.kind !== 'play' || !next.mistake) return;
    refute(attempt.snapshot, move).then(
      (found) =>
        setState((now) =>
          now.attempt === next ? { ...now, explanation: found?.explanation } : now,
        ),
      (error: unknown) => toast(describeError(error)),
    );
  }

  return {
    attempt,
    hinted,
    explanation,
    onMove,
    onHint: () => setState({ step, attempt, hinted: hint(attempt) }),
    onRestart: () => setState(start()),
  };
}
