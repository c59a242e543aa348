import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { evaluateGame, REVIEW_NODES } from '../../../../review/evaluate-game.ts';
import { recordedReview } from '../../../../review/recorded-review.ts';
import { type Review, reviewGame } from '../../../../review/review.ts';
import { announce } from '../../../kit/ui/announce.tsx';
import { sharedEngine } from '../../../shared/engine/shared-engine.ts';
import type { Study } from '../../../shared/studies/study.ts';
import { usePreferences } from '../preferences-store.ts';
import { summariseForPlayer } from './own-mistakes.ts';
import { text } from './texts/en.ts';

export interface Reviewing {
  /** As far as it has come. */
  readonly review: Review;
  readonly running: boolean;
  readonly error: unknown;
  /** Goes on with an unfinished review, or does a finished one again. */
  readonly start: () => void;
  readonly cancel: () => void;
}

async function evaluateStudy(study: Study, nodes: number, signal: AbortSignal): Promise<void> {
  const engine = sharedEngine();
  const positions = study.positions();
  const known = study.evaluations();
  // Searches queue behind it, so there is no need to wait while the game may change.
  const cleared = engine.newGame();
  const evaluated = evaluateGame(study.game, engine.search.bind(engine), {
    limits: { nodes },
    known: known.every(Boolean) ? [] : known,
    signal,
    onProgress: (evaluations) => study.setEvaluations(positions, evaluations),
  });
  await Promise.all([cleared, evaluated]);
}

/** A game that has not been searched here may bring a review in its comments. */
function reviewOf(study: Study): Review {
  const evaluations = study.evaluations();
  return evaluations.some(Boolean)
    ? reviewGame(study.game, evaluations)
    : recordedReview(study.game);
}

/** Reviews a study's main line. A review stops when its screen is left, and can go on later. */
export function useReview(study: Study, startsAtOnce: boolean): Reviewing {
  const { effort } = usePreferences();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the study changes in place
  const review = useMemo(() => reviewOf(study), [study, study.revision()]);
  const hasMoves = study.game.root.children.length > 0;
  const [running, setRunning] = useState(startsAtOnce && hasMoves && !review.complete);
  const [error, setError] = useState<unknown>();

  const finish = (): void => {
    study.annotate();
    summariseForPlayer(study, reviewOf(study));
    setRunning(false);
  };
  const run = useEffectEvent(async (signal: AbortSignal) => {
    try {
      await evaluateStudy(study, REVIEW_NODES[effort], signal);
      if (!signal.aborted) announce(text('finished'));
    } catch (caught) {
      setError(caught);
    }
    if (!signal.aborted) finish();
  });
  useEffect(() => {
    if (!running) return;
    const controller = new AbortController();
    setError(undefined);
    void run(controller.signal);
    return () => controller.abort();
  }, [running]);

  return { review, running, error, start: () => setRunning(true), cancel: finish };
}
