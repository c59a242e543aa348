import { useState } from 'react';
import type { Snapshot } from '../../game/snapshot.ts';
import { toggleShape } from '../model/overlay.ts';
import type { BoardProps, Brush, Shape } from '../props.ts';

export interface Drawing {
  readonly shapes: readonly Shape[];
  /** With the pen, clicks draw: the way for touch and keyboard, which have no right button. */
  readonly pen: boolean;
  readonly penStart: string | undefined;
  readonly togglePen: () => void;
  readonly penClick: (cell: string | undefined) => void;
  readonly draw: (from: string, to: string, brush?: Brush) => void;
  readonly clear: () => void;
}

const NO_SHAPES: readonly Shape[] = [];

/** The user's arrows and circles: the caller's to keep, or else kept until the position changes. */
export function useDrawing(
  snapshot: Snapshot,
  { userShapes, onUserShapesChange }: BoardProps,
): Drawing {
  const [own, setOwn] = useState({ snapshot, shapes: NO_SHAPES });
  const [pen, setPen] = useState(false);
  const [penStart, setPenStart] = useState<string>();
  const shapes = userShapes ?? (own.snapshot === snapshot ? own.shapes : NO_SHAPES);

  const change = (changed: readonly Shape[]): void => {
    setOwn({ snapshot, shapes: changed });
    onUserShapesChange?.(changed);
  };
  const draw: Drawing['draw'] = (from, to, brush) => change(toggleShape(shapes, from, to, brush));
  return {
    shapes,
    pen,
    penStart,
    draw,
    togglePen: () => {
      setPen(!pen);
      setPenStart(undefined);
    },
    penClick: (cell) => {
      if (penStart && cell) draw(penStart, cell);
      setPenStart(penStart ? undefined : cell);
    },
    clear: () => {
      if (shapes.length > 0) change(NO_SHAPES);
    },
  };
}
