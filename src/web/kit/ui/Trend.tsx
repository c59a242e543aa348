import type { ReactNode } from 'react';
import styles from './Trend.module.css';

interface TrendProps {
  /** Oldest first. */
  readonly values: readonly number[];
  readonly label: string;
  readonly unit?: string;
}

/** A line through the values, beside the highest and the lowest of them. */
export function Trend({ values, label, unit = '' }: TrendProps): ReactNode {
  if (values.length < 2) return null;
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const heightOf = (value: number): number => (high === low ? 0.5 : (high - value) / (high - low));
  const points = values.map((value, index) => `${index / (values.length - 1)},${heightOf(value)}`);
  return (
    <div className={styles.trend} role="img" aria-label={label}>
      <span>{`${Math.round(high)}${unit}`}</span>
      <span>{`${Math.round(low)}${unit}`}</span>
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        <polyline points={points.join(' ')} />
      </svg>
    </div>
  );
}
