import { type ReactNode, useMemo, useState } from 'react';
import { NO_AIDS } from '../../../board/model/aids.ts';
import { Snapshot } from '../../../game/snapshot.ts';
import { cellCoordinates, parseCell } from '../../../notation/cells.ts';
import type { Role } from '../../../rules/piece.ts';
import { Board } from '../../shared/board/Board.tsx';
import { loneStudy } from '../../shared/teaching/movement.ts';
import { move, place } from './draft/array.ts';
import { togglePromotionLevel } from './draft/pieces.ts';
import type { Brush } from './form/BoardForm.tsx';
import type { FormProps } from './form/form-props.ts';
import { edit } from './work.ts';

/** The start, on which a click shows a piece's moves. With a brush it can be changed. */
export function ArrayBoard({
  draft,
  preview,
  brush,
}: FormProps & { readonly brush?: Brush }): ReactNode {
  const snapshot = useMemo(() => Snapshot.fromFen(preview), [preview]);
  const [touched, setTouched] = useState<string>();
  if (!brush) return <Board snapshot={snapshot} aids={{ previews: true }} />;

  const { tool, isMirrored } = brush;
  const put = (name: string, letter?: string): void =>
    edit(place(draft, [[parseCell(preview, name), letter]], isMirrored));
  const faults = snapshot.error()?.details.cells ?? [];
  return (
    <Board
      snapshot={snapshot}
      showTargetsOf={touched && snapshot.pieces.has(touched) ? touched : undefined}
      marks={faults.map((cell) => ({ cell, kind: 'error' }))}
      placement={{
        onMove(from, to) {
          edit(move(draft, parseCell(preview, from), parseCell(preview, to), isMirrored));
          setTouched(to);
        },
        onRemove: put,
      }}
      onCellClick={(name) => {
        setTouched(name);
        if (tool !== 'move') put(name, tool === 'erase' ? undefined : tool);
        return tool !== 'move';
      }}
    />
  );
}

/** One piece with its moves, wherever it is put. For a pawn, a click on the last rank sets promotion. */
export function MovesBoard({
  draft,
  preview,
  role,
}: FormProps & { readonly role: Role }): ReactNode {
  const [chosen, setChosen] = useState<string>();
  const { snapshot, cell } = useMemo(
    () => loneStudy(preview, { side: 'white', role }, chosen),
    [preview, role, chosen],
  );
  function onCellClick(name: string): boolean {
    const { rank, level } = cellCoordinates(preview, name);
    if (role === 'pawn' && rank === preview.ranks - 1) edit(togglePromotionLevel(draft, level + 1));
    else setChosen(name);
    return true;
  }
  return (
    <Board
      snapshot={snapshot}
      showTargetsOf={cell}
      placement={{ onMove: (from, to) => from === cell && setChosen(to) }}
      onCellClick={onCellClick}
      aids={{ ...NO_AIDS, promotion: role === 'pawn' }}
    />
  );
}
