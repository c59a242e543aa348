import type { ReactNode } from 'react';
import { DOUBLE_TAP_MS, useResting } from '../../kit/ui/use-resting.ts';
import styles from './ControlRow.module.css';

/** Shared, since a press may replace the whole row with the next exercise's. */
let pressedAt = -Infinity;

/** Buttons in columns of one width, so that none moves. The second half of a double tap is ignored. */
export function ControlRow({ children }: { readonly children: ReactNode }): ReactNode {
  const [isResting, rest] = useResting(performance.now() - pressedAt < DOUBLE_TAP_MS);
  const press = (): void => {
    pressedAt = performance.now();
    rest();
  };
  return (
    <div className={styles.row} data-resting={isResting} onClickCapture={press}>
      {children}
    </div>
  );
}
