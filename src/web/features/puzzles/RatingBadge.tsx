import type { ReactNode } from 'react';
import type { Puzzle } from '../../../exercise/puzzles/puzzle.ts';
import { useStore } from '../../kit/storage/versioned.ts';
import { isProvisional } from '../../shared/teaching/training/puzzle-progress.ts';
import { puzzleStore } from '../../shared/teaching/training/puzzle-store.ts';
import styles from './puzzles.module.css';
import { useText } from './texts/en.ts';

/** The player's rating, with what this puzzle has just done to it. */
export function RatingBadge({ puzzle }: { readonly puzzle: Puzzle }): ReactNode {
  const t = useText();
  const { rating, history } = useStore(puzzleStore);
  const last = history.at(-1);
  const change = last?.id === puzzle.id ? last.change : 0;
  return (
    <a href="#/progress" className={styles.rating} data-testid="rating">
      <small>{t('rating')} </small>
      <strong>
        {rating.value}
        {isProvisional(rating) && '?'}
      </strong>
      {change !== 0 && (
        <span data-gain={change > 0}>{change > 0 ? ` +${change}` : ` −${-change}`}</span>
      )}
    </a>
  );
}
