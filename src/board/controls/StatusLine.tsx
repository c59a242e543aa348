import type { ReactNode } from 'react';
import { displayCell } from '../../notation/cells.ts';
import { boardText, useBoardText } from '../texts/index.ts';
import type { BoardState } from '../use-board.ts';
import {
  describeAttackers,
  describeCell,
  describeCheck,
  describePremove,
  describeSelection,
} from '../wording.ts';
import { Notice } from './Notice.tsx';
import styles from './Toolbar.module.css';

function statusOf({
  model,
  situation,
  selection,
  drawing,
  targets,
  explanation,
}: BoardState): string {
  const { hovered, selected, pieces, marks } = model;
  if (drawing.pen) {
    return selected
      ? boardText('status.drawTo', { cell: displayCell(selected) })
      : boardText('status.drawFrom');
  }
  const attackers = describeAttackers(explanation);
  const piece = selected && situation.movable !== 'free' && pieces.get(selected);
  if (piece && !(hovered && (targets.has(hovered) || attackers) && hovered !== selected)) {
    return describeSelection(situation.snapshot, selected, targets) + attackers;
  }
  if (selection.premove) return describePremove(selection.premove);
  const check = describeCheck(situation.snapshot);
  if (!hovered || (check && !attackers && !targets.has(hovered))) return check ?? '';
  return describeCell(hovered, pieces.get(hovered), marks.get(hovered)) + attackers;
}

/** What is selected or pointed at, in words. Screen readers have it from the cells already. */
export function StatusLine({ board }: { readonly board: BoardState }): ReactNode {
  useBoardText();
  return (
    <div className={styles.status}>
      <p data-status>
        <span>{board.selection.refusal ? '' : statusOf(board)}</span>
      </p>
      <Notice board={board} />
    </div>
  );
}
