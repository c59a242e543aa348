import { useState } from 'react';
import { cellCoordinates, cellName } from '../../notation/cells.ts';
import type { ViewModel } from '../model/view-model.ts';

function hintedCell({ marks }: ViewModel): string | undefined {
  return [...marks].find(([, { wash }]) => wash === 'hint')?.[0];
}

function firstCursor(model: ViewModel): string {
  const own = [...model.pieces].filter(([, { side }]) => side === model.orientation);
  const piece = own.find(([, { role }]) => role === 'king') ?? own.at(0);
  return (
    model.selected ??
    hintedCell(model) ??
    model.focus.at(0) ??
    model.attention?.cell ??
    [...model.marks].find(([, { wash }]) => wash === 'goal')?.[0] ??
    piece?.[0] ??
    cellName(model.variant, { file: 0, rank: 0, level: 0 })
  );
}

export interface Cursor {
  readonly cell: string;
  readonly moveTo: (cell: string) => void;
  readonly setKeysInUse: (inUse: boolean) => void;
  /** The cell whose piece is in the air. */
  readonly dragged: string | undefined;
  readonly setDragged: (cell: string | undefined) => void;
}

/**
 * The keyboard's cell, whose slice is also the enlarged one. It follows the selection, a hint, the
 * cells that matter, the level focused in the cube, and every move. It stays with a
 * user of the keys only where the view `showsAll` cells, so that the move is seen anyway.
 */
export function useCursor(model: ViewModel, showsAll: boolean): Cursor {
  const { variant, selected, focusLevel, attention } = model;
  const [keysInUse, setKeysInUse] = useState(false);
  const [dragged, setDragged] = useState<string>();
  const [cursor, setCursor] = useState(() => firstCursor(model));
  const now = {
    selected,
    focusLevel,
    attention,
    hinted: hintedCell(model),
    focus: model.focus.join(),
  };
  const [seen, setSeen] = useState(now);
  const changed = (Object.keys(now) as (keyof typeof now)[]).filter((it) => now[it] !== seen[it]);
  // It waits for the end of a drag, or the piece would come down on another slice.
  if (changed.length > 0 && !dragged) {
    setSeen(now);
    const isNew = changed.includes('attention') && !(keysInUse && showsAll);
    if (changed.includes('selected') && selected && !(isNew && attention)) setCursor(selected);
    else if (changed.includes('hinted') && now.hinted) setCursor(now.hinted);
    else if (changed.includes('focus') && now.focus) setCursor(model.focus[0]);
    else if (isNew && attention) setCursor(attention.cell);
    else if (changed.includes('focusLevel') && focusLevel !== undefined) {
      setCursor(cellName(variant, { ...cellCoordinates(variant, cursor), level: focusLevel }));
    }
  }
  return { cell: cursor, moveTo: setCursor, setKeysInUse, dragged, setDragged };
}
