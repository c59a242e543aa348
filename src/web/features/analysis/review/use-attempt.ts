import { useEffect, useState } from 'react';
import type { Move } from '../../../../game/move.ts';
import type { Snapshot } from '../../../../game/snapshot.ts';
import type { Explanation } from '../../../../review/cause.ts';
import { checkMove } from '../../../../review/check-move.ts';
import { REVIEW_NODES } from '../../../../review/evaluate-game.ts';
import type { MoveReview } from '../../../../review/review.ts';
import { playLine, type Step } from '../../../../review/steps.ts';
import { searchShared } from '../../../shared/engine/shared-engine.ts';
import { usePreferences } from '../preferences-store.ts';

/** A move tried in place of a mistake. Without `result` it is still being checked. */
export interface Attempt {
  readonly step: Step;
  readonly result?: 'best' | 'good' | 'same' | 'worse' | 'solution';
  readonly explanation?: Explanation;
  readonly error?: unknown;
}

export interface Attempting {
  readonly attempt: Attempt | undefined;
  readonly play: (move: Move) => void;
  readonly reveal: () => void;
  readonly clear: () => void;
}

/** A move is good enough if a review would find no fault with it. */
export function useAttempt(before: Snapshot, mistake: MoveReview): Attempting {
  const { effort } = usePreferences();
  const [attempt, setAttempt] = useState<Attempt & { readonly wantsSolution?: boolean }>();
  const nodes = REVIEW_NODES[effort];
  const played = mistake.node.move;
  const known = before.legalMoves().find(({ uci }) => uci === mistake.bestLine[0]);
  const stepOf = (move: Move): Step => playLine(before, [move])[0];

  useEffect(() => {
    if (!attempt || attempt.result || attempt.error) return;
    const controller = new AbortController();
    const { signal } = controller;
    const { step, wantsSolution } = attempt;
    checkMove(before, step.move, searchShared, { limits: { nodes }, signal }).then(
      (checked) => {
        if (!checked || signal.aborted) return;
        const { explanation, judgement } = checked;
        const [best] = explanation.bestLine;
        if (wantsSolution) return setAttempt({ step: best, result: 'solution' });
        const praise = best.move.uci === step.move.uci ? 'best' : 'good';
        const result = step.move.uci === played.uci ? 'same' : judgement ? 'worse' : praise;
        setAttempt({ step, explanation, result });
      },
      (error) => signal.aborted || setAttempt({ step, error }),
    );
    return () => controller.abort();
  }, [attempt, before, played, nodes]);

  return {
    attempt,
    play: (move) =>
      setAttempt({ step: stepOf(move), result: move.uci === known?.uci ? 'best' : undefined }),
    // Another program's scores come without its lines.
    reveal: () =>
      setAttempt(
        known
          ? { step: stepOf(known), result: 'solution' }
          : { step: stepOf(played), wantsSolution: true },
      ),
    clear: () => setAttempt(undefined),
  };
}
