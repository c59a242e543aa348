import { Repeat } from 'lucide-react';
import type { ReactNode } from 'react';
import { displayCell } from '../../notation/cells.ts';
import { useWords } from '../host/host.ts';
import {
  describeAttackers,
  describeCell,
  describeCheck,
  describePremove,
  describeSelection,
  nameMove,
} from '../host/wording.ts';
import type { Words } from '../host/words.ts';
import type { BoardState } from '../state/use-board.ts';
import { Notice } from './Notice.tsx';
import styles from './Toolbar.module.css';

function statusOf(words: Words, board: BoardState): string {
  const { model, situation, selection, drawing, targets, explanation } = board;
  const { hovered, selected, pieces, marks } = model;
  if (drawing.pen) {
    return selected
      ? words.t('status.drawTo', { cell: displayCell(selected) })
      : words.t('status.drawFrom');
  }
  const attackers = describeAttackers(words, explanation);
  const piece = selected && situation.movable !== 'free' && pieces.get(selected);
  if (piece && !(hovered && (targets.has(hovered) || attackers) && hovered !== selected)) {
    return describeSelection(words, situation.snapshot, selected, targets) + attackers;
  }
  if (selection.premove) return describePremove(words, selection.premove);
  const check = describeCheck(words, situation.snapshot);
  if (!hovered || (check && !attackers && !targets.has(hovered))) return check ?? '';
  return describeCell(words, hovered, pieces.get(hovered), marks.get(hovered)) + attackers;
}

/** The last move in words, and below it what is selected or pointed at, or why a move was refused. */
export function StatusLine({ board }: { readonly board: BoardState }): ReactNode {
  const words = useWords();
  const { named, replay } = board.recent;
  const { refusal } = board.selection;
  return (
    <div className={styles.status}>
      {(refusal ? named.slice(-1) : named).map((move) => (
        <button
          key={`${move.piece.side} ${move.from} ${move.to}`}
          type="button"
          className={styles.played}
          title={words.t('played.replay')}
          data-last-move={move.captured || move.gives ? 'forcing' : ''}
          onClick={() => replay(move)}
        >
          <Repeat aria-hidden size={13} />
          <span>{nameMove(words, move)}</span>
        </button>
      ))}
      <Notice board={board} />
      <p data-status>{refusal ? '' : statusOf(words, board)}</p>
    </div>
  );
}
