import { type ReactNode, useEffect, useState } from 'react';
import styles from './ControlRow.module.css';

const DOUBLE_TAP_MS = 400;

/** Shared, since a press may replace the whole row with the next exercise's. */
let pressedAt = -Infinity;

/** Buttons in columns of one width, so that none moves. The second half of a double tap is ignored. */
export function ControlRow({ children }: { readonly children: ReactNode }): ReactNode {
  const [isResting, setResting] = useState(() => performance.now() - pressedAt < DOUBLE_TAP_MS);
  useEffect(() => {
    if (!isResting) return;
    const timer = setTimeout(setResting, DOUBLE_TAP_MS, false);
    return () => clearTimeout(timer);
  }, [isResting]);
  const rest = (): void => {
    pressedAt = performance.now();
    setResting(true);
  };
  return (
    <div className={styles.row} data-resting={isResting} onClickCapture={rest}>
      {children}
    </div>
  );
}
