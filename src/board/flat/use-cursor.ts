import { useState } from 'react';
import { cellCoordinates, cellName } from '../../notation/cells.ts';
import type { ViewModel } from '../view-model.ts';

function lastDestination({ lines }: ViewModel): string | undefined {
  return lines.find(({ kind }) => kind === 'last-move')?.to;
}

function hintedCell({ marks }: ViewModel): string | undefined {
  return [...marks].find(([, { wash }]) => wash === 'hint')?.[0];
}

function firstCursor(model: ViewModel): string {
  const own = [...model.pieces].filter(([, { side }]) => side === model.orientation);
  const piece = own.find(([, { role }]) => role === 'king') ?? own.at(0);
  return (
    hintedCell(model) ??
    lastDestination(model) ??
    piece?.[0] ??
    cellName(model.variant, { file: 0, rank: 0, level: 0 })
  );
}

/**
 * The keyboard's cell, whose slice is also the enlarged one. It follows the selection, the level
 * focused in the cube, a hint, and each move made while the user is not busy with a piece or the keys.
 */
export function useCursor(model: ViewModel, focused: boolean): [string, (cell: string) => void] {
  const { variant, selected, focusLevel } = model;
  const [cursor, setCursor] = useState(() => firstCursor(model));
  const now = {
    selected,
    focusLevel,
    moved: lastDestination(model),
    hinted: hintedCell(model),
  };
  const [seen, setSeen] = useState(now);
  const changed = (Object.keys(now) as (keyof typeof now)[]).filter((it) => now[it] !== seen[it]);
  if (changed.length > 0) {
    setSeen(now);
    if (changed.includes('selected') && selected) setCursor(selected);
    else if (changed.includes('hinted') && now.hinted) setCursor(now.hinted);
    else if (changed.includes('moved') && now.moved && !selected && !focused) setCursor(now.moved);
    else if (changed.includes('focusLevel') && focusLevel !== undefined) {
      setCursor(cellName(variant, { ...cellCoordinates(variant, cursor), level: focusLevel }));
    }
  }
  return [cursor, setCursor];
}
