import { useEffect, useState } from 'react';
import type { Snapshot } from '../../../game/snapshot.ts';
import { REVIEW_NODES } from '../../../review/evaluate-game.ts';
import { findThreat, type Threat } from '../../../review/threat.ts';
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
  const [asked, setAsked] = useState<{ of: Snapshot; threat?: Threat; error?: unknown }>();
  const isShown = asked?.of === snapshot;
  useEffect(() => {
    if (!isShown) return;
    const controller = new AbortController();
    const { signal } = controller;
    findThreat(snapshot, searchShared, { nodes: REVIEW_NODES.standard }, signal).then(
      (threat) => signal.aborted || setAsked({ of: snapshot, threat }),
      (error) => signal.aborted || setAsked({ of: snapshot, error }),
    );
    return () => controller.abort();
  }, [snapshot, isShown]);
  const { threat, error } = (isShown && asked) || {};
  const toggle = (): void => setAsked(isShown ? undefined : { of: snapshot });
  return { isShown, isSearching: isShown && !threat && !error, threat, error, toggle };
}
