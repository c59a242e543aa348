import { useState } from 'react';
import type { Snapshot } from '../../../game/snapshot.ts';
import { REVIEW_NODES } from '../../../review/evaluate-game.ts';
import { findThreat, type Threat } from '../../../review/threat.ts';
import { useAnswer } from '../../kit/workers/use-answer.ts';
import { searchShared } from '../../shared/engine/shared-engine.ts';

export interface ThreatSearch {
  readonly isShown: boolean;
  readonly isSearching: boolean;
  readonly threat?: Threat;
  readonly error?: unknown;
  readonly toggle: () => void;
}

/** What the opponent threatens, on request, until the position changes. */
export function useThreat(snapshot: Snapshot): ThreatSearch {
  const [asked, setAsked] = useState<Snapshot>();
  const isShown = asked === snapshot;
  const answer = useAnswer(isShown ? snapshot : undefined, (position, signal) =>
    findThreat(position, searchShared, { nodes: REVIEW_NODES.standard }, signal),
  );
  const { value: threat, error } = answer ?? {};
  const toggle = (): void => setAsked(isShown ? undefined : snapshot);
  return { isShown, isSearching: isShown && !answer, threat, error, toggle };
}
