import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { GameNode } from '../../../../game/tree.ts';
import {
  type Evaluation,
  evaluateInParts,
  REVIEW_NODES,
} from '../../../../review/evaluate-game.ts';
import { recordedReview } from '../../../../review/recorded-review.ts';
import { type Review, reviewGame } from '../../../../review/review.ts';
import { announce } from '../../../kit/ui/announce.tsx';
import { reviewHelpers, sharedEngine } from '../../../shared/engine/shared-engine.ts';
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

type Findings = ReadonlyMap<GameNode, Evaluation | undefined>;

/** With `onRedone` it starts afresh, and the review that the study has stays until the new one is whole. */
async function evaluateStudy(
  study: Study,
  nodes: number,
  signal: AbortSignal,
  onRedone?: (findings: Findings) => void,
): Promise<void> {
  const positions = study.positions();
  const helpers = reviewHelpers();
  const evaluations = await evaluateInParts(study.game, [sharedEngine(), ...helpers], {
    limits: { nodes },
    known: onRedone ? [] : study.evaluations(),
    signal,
    onProgress: (evaluations) =>
      onRedone
        ? onRedone(new Map(positions.map((node, ply) => [node, evaluations[ply]])))
        : study.setEvaluations(positions, evaluations),
  }).finally(() => {
    for (const helper of helpers) helper.close();
  });
  if (onRedone && !signal.aborted) study.setEvaluations(positions, evaluations);
}

/** A game that has not been searched here may bring a review in its comments. */
function reviewOf(study: Study, redone?: Findings): Review {
  if (redone)
    return reviewGame(
      study.game,
      study.positions().map((node) => redone.get(node)),
    );
  const evaluations = study.evaluations();
  return evaluations.some(Boolean)
    ? reviewGame(study.game, evaluations)
    : recordedReview(study.game);
}

/** Reviews a study's main line. A review stops when its screen is left, and can go on later. */
export function useReview(study: Study, startsAtOnce: boolean): Reviewing {
  const { effort } = usePreferences();
  const [redone, setRedone] = useState<Findings>();
  const review = useMemo(() => reviewOf(study, redone), [study, study.contentRevision, redone]);
  const hasMoves = study.game.root.children.length > 0;
  const [running, setRunning] = useState(startsAtOnce && hasMoves && !review.complete);
  const [error, setError] = useState<unknown>();

  const finish = (): void => {
    study.annotate();
    summariseForPlayer(study, reviewOf(study));
  };
  const stop = (): void => {
    setRedone(undefined);
    setRunning(false);
  };
  const cancel = (): void => {
    if (!redone) finish();
    stop();
  };
  const start = (): void => {
    if (review.complete) setRedone(new Map());
    setRunning(true);
  };
  const run = useEffectEvent(async (signal: AbortSignal) => {
    const onRedone = redone && ((findings: Findings) => signal.aborted || setRedone(findings));
    try {
      await evaluateStudy(study, REVIEW_NODES[effort], signal, onRedone);
      if (signal.aborted) return;
      announce(text('finished'));
      finish();
      stop();
    } catch (caught) {
      if (signal.aborted) return;
      setError(caught);
      cancel();
    }
  });
  useEffect(() => {
    if (!running) return;
    const controller = new AbortController();
    setError(undefined);
    void run(controller.signal);
    return () => controller.abort();
  }, [running]);

  return { review, running, error, start, cancel };
}
