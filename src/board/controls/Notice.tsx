import { Check, CircleAlert } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { displayMove } from '../../notation/cells.ts';
import { useCommonText } from '../../web/kit/i18n/texts/index.ts';
import { Button } from '../../web/kit/ui/Button.tsx';
import { useBoardText } from '../texts/index.ts';
import type { BoardState } from '../use-board.ts';
import { describeRefusal } from '../wording.ts';
import styles from './overlays.module.css';

const REFUSAL_MS = 8000;

/** Over the status line, or else the foot of the board: why a move was refused, or a move to confirm. */
export function Notice({ board }: { readonly board: BoardState }): ReactNode {
  const t = useBoardText();
  const common = useCommonText();
  const { dispatch } = board;
  const { refusal, pending } = board.selection;
  useEffect(() => {
    if (!refusal) return;
    const timer = setTimeout(() => dispatch({ type: 'cancel' }), REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [refusal, dispatch]);

  if (pending) {
    return (
      <div className={styles.confirmation}>
        <Button onClick={() => dispatch({ type: 'cancel' })}>{common('cancel')}</Button>
        <Button kind="primary" icon={Check} onClick={() => dispatch({ type: 'confirm' })}>
          {t('confirm', { move: displayMove(pending.san) })}
        </Button>
      </div>
    );
  }
  return (
    refusal && (
      <p role="alert" className={styles.refusal}>
        <CircleAlert aria-hidden size={16} />
        {describeRefusal(refusal)}
      </p>
    )
  );
}
