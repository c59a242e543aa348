import { useCallback, useLayoutEffect, useRef, useState } from 'react';
import {
  type Action,
  advance,
  type Selection,
  type Situation,
  type Step,
} from '../model/selection.ts';
import type { BoardProps } from '../props.ts';
import { useLatest } from './use-latest.ts';

export type Dispatch = (action: Action) => Step;

/** Runs the selection model, and hands the moves that come of it to the caller. */
export function useSelection(
  situation: Situation,
  props: BoardProps,
  onOwnMove: (isPremove: boolean) => void,
): [Selection, Dispatch] {
  const [selection, setSelection] = useState<Selection>({ premove: props.firstPremove });
  const current = useRef(selection);
  const latest = useLatest({ situation, props, onOwnMove });

  const dispatch = useCallback<Dispatch>(
    (action) => {
      const step = advance(current.current, action, latest.current.situation);
      const { premove } = step.selection;
      if (premove !== current.current.premove) latest.current.props.onPremove?.(premove);
      current.current = step.selection;
      setSelection(step.selection);
      const { onMove, placement } = latest.current.props;
      const { move, placed } = step;
      if (move) {
        latest.current.onOwnMove(action.type === 'update');
        onMove?.(move);
      }
      if (placed?.to) placement?.onMove?.(placed.from, placed.to);
      else if (placed) placement?.onRemove?.(placed.from);
      return step;
    },
    [latest],
  );

  const seen = useRef(situation);
  useLayoutEffect(() => {
    const before = seen.current;
    seen.current = situation;
    // The reply to a premove from an earlier visit may be on the board already.
    if (before !== situation || current.current.premove)
      dispatch({ type: 'update', before: before.snapshot });
  }, [situation, dispatch]);

  return [selection, dispatch];
}
