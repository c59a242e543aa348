import { useEffect, useState } from 'react';
import type { Snapshot } from '../../game/snapshot.ts';
import { useWords } from '../host/host.ts';
import { describeSelection } from '../host/wording.ts';
import { DEFAULT_AIDS } from '../model/aids.ts';
import { targetsOf } from '../model/targets.ts';

export interface ShownPosition {
  readonly snapshot: Snapshot;
  readonly before: Snapshot | undefined;
}

/** The position and the one shown before it. An equal snapshot is no change. */
export function usePosition(snapshot: Snapshot): ShownPosition {
  const words = useWords();
  const [shown, setShown] = useState<ShownPosition>({ snapshot, before: undefined });
  const isSameBoard = snapshot.variant.key === shown.snapshot.variant.key;
  const isSame =
    snapshot === shown.snapshot || (isSameBoard && snapshot.fen() === shown.snapshot.fen());
  const position = isSame ? shown : { snapshot, before: isSameBoard ? shown.snapshot : undefined };
  if (!isSame) setShown(position);

  // Finds the legal moves and loads the language's plural rules before a piece is picked up.
  useEffect(() => {
    const timer = setTimeout(() => {
      const from = shown.snapshot.legalMoves().at(0)?.from;
      if (!from) return;
      const targets = targetsOf(shown.snapshot, from, 'move', DEFAULT_AIDS);
      describeSelection(words, shown.snapshot, from, targets);
    });
    return () => clearTimeout(timer);
  }, [shown, words]);

  return position;
}
