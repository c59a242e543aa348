import { useEffect, useState } from 'react';
import type { Snapshot } from '../game/snapshot.ts';
import { announce } from '../web/kit/ui/announce.tsx';
import { DEFAULT_AIDS } from './model/aids.ts';
import { targetsOf } from './model/targets.ts';
import type { CellPair } from './props.ts';
import { useLatest } from './use-latest.ts';
import { describeMove, describeSelection } from './wording.ts';

export interface ShownPosition {
  readonly snapshot: Snapshot;
  readonly before: Snapshot | undefined;
}

/** Finds the legal moves and loads the language's plural rules before a piece is picked up. */
function rehearseSelection(snapshot: Snapshot): void {
  const from = snapshot.legalMoves().at(0)?.from;
  if (from) describeSelection(snapshot, from, targetsOf(snapshot, from, 'move', DEFAULT_AIDS));
}

/** The position and the one shown before it. An equal snapshot is no change. New moves are announced. */
export function usePosition(snapshot: Snapshot, lastMove: CellPair | undefined): ShownPosition {
  const [shown, setShown] = useState<ShownPosition>({ snapshot, before: undefined });
  const isSame =
    snapshot === shown.snapshot ||
    (snapshot.variant === shown.snapshot.variant && snapshot.fen() === shown.snapshot.fen());
  const position = isSame ? shown : { snapshot, before: shown.snapshot };
  if (!isSame) setShown(position);

  const move = useLatest(lastMove);
  useEffect(() => {
    if (shown.before && move.current) {
      announce(describeMove(shown.before, shown.snapshot, move.current));
    }
    const timer = setTimeout(() => rehearseSelection(shown.snapshot));
    return () => clearTimeout(timer);
  }, [shown, move]);

  return position;
}
