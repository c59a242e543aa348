import { type ReactNode, useEffect } from 'react';
import type { Move } from '../../game/move.ts';
import { displayCell } from '../../notation/cells.ts';
import { useWords } from '../host/host.ts';
import { Button } from '../host/widgets.tsx';
import { describeRefusal } from '../host/wording.ts';
import type { BoardState } from '../state/use-board.ts';
import type { Dispatch } from '../state/use-selection.ts';
import styles from './Toolbar.module.css';

const REFUSAL_MS = 8000;

/** A move made by touch, which waits over the toolbar to be confirmed. */
export function Confirmation({ move, dispatch }: { move: Move; dispatch: Dispatch }): ReactNode {
  const { t, roleInSentence } = useWords();
  return (
    <div className={styles.confirmation}>
      <Button onClick={() => dispatch({ type: 'cancel' })}>{t('cancel')}</Button>
      <Button data-primary onClick={() => dispatch({ type: 'confirm' })}>
        {t('confirm', { role: roleInSentence(move.piece), cell: displayCell(move.to) })}
      </Button>
    </div>
  );
}

/** Why a move was refused. It floats at the foot of a board that has no toolbar. */
export function Notice({ board, floating }: { board: BoardState; floating?: boolean }): ReactNode {
  const words = useWords();
  const { dispatch } = board;
  const { refusal, pending } = board.selection;
  useEffect(() => {
    if (!refusal) return;
    const timer = setTimeout(() => dispatch({ type: 'cancel' }), REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [refusal, dispatch]);

  if (pending && floating) return <Confirmation move={pending} dispatch={dispatch} />;
  return (
    refusal && (
      <p role="alert" className={styles.refusal} data-floating={floating}>
        {describeRefusal(words, refusal)}
      </p>
    )
  );
}
