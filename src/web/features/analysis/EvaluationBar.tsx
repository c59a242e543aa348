import { type CSSProperties, type ReactNode, useState } from 'react';
import type { Side } from '../../../rules/piece.ts';
import styles from './EvaluationBar.module.css';
import { useText } from './texts/en.ts';

interface EvaluationBarProps {
  /** White's, from 0 to 1. While it is unknown the bar stays where it was, so that it does not jump. */
  readonly chance: number | undefined;
  readonly orientation: Side;
  readonly idle: boolean;
}

export function EvaluationBar({ chance, orientation, idle }: EvaluationBarProps): ReactNode {
  const t = useText();
  const [shown, setShown] = useState(0.5);
  const wanted = chance ?? (idle ? 0.5 : shown);
  if (wanted !== shown) setShown(wanted);
  const percent = Math.round(100 * wanted);
  const label = chance === undefined ? t('engine.bar') : `${t('engine.bar')}: ${percent}%`;
  return (
    <div
      role="img"
      aria-label={label}
      title={label}
      className={styles.bar}
      data-orientation={orientation}
      data-idle={(idle && chance === undefined) || undefined}
      style={{ '--white': `${percent}%` } as CSSProperties}
    />
  );
}
