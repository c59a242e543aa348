import type { ReactNode } from 'react';
import type { Timing } from '../../../protocol/events.ts';
import { MINUTE_MS, SECOND_MS } from '../../../protocol/terms.ts';
import { type Option, Segmented, Select } from '../../kit/ui/fields.tsx';
import styles from './online.module.css';
import { useText } from './texts/en.ts';

const MINUTES = [1, 2, 3, 4, 5, 7, 10, 12, 15, 20, 25, 30, 45, 60, 90, 120, 180];
const INCREMENTS = [0, 1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 120, 180];
const DAYS = [1, 2, 3, 5, 7, 10, 14];

export const USUAL_TIMINGS: Readonly<Record<Timing['kind'], Timing>> = {
  clock: { kind: 'clock', baseMs: 15 * MINUTE_MS, incrementMs: 10 * SECOND_MS },
  days: { kind: 'days', days: 3 },
  none: { kind: 'none' },
};

function choices(amounts: readonly number[], unit: number): Option<number>[] {
  return amounts.map((amount) => ({ value: amount * unit, label: amount }));
}

interface TimingFieldsProps {
  readonly timing: Timing;
  readonly onChange: (timing: Timing) => void;
  readonly needsLimit?: boolean;
  /** The game is played at one sitting. */
  readonly isLive?: boolean;
}

export function TimingFields({
  timing,
  onChange,
  needsLimit,
  isLive,
}: TimingFieldsProps): ReactNode {
  const t = useText();
  const kinds = Object.values(USUAL_TIMINGS)
    .filter(({ kind }) => !(needsLimit && kind === 'none') && !(isLive && kind === 'days'))
    .map(({ kind }) => ({
      value: kind,
      label: t(`timing.${kind}`),
    }));
  return (
    <>
      <Segmented
        label={t('timing.label')}
        options={kinds}
        value={timing.kind}
        onChange={(kind) => onChange(USUAL_TIMINGS[kind])}
      />
      {timing.kind === 'clock' && (
        <div className={styles.pair}>
          <Select
            label={t('timing.minutes')}
            options={choices(MINUTES, MINUTE_MS)}
            value={timing.baseMs}
            onChange={(baseMs) => onChange({ ...timing, baseMs })}
          />
          <Select
            label={t('timing.increment')}
            options={choices(INCREMENTS, SECOND_MS)}
            value={timing.incrementMs}
            onChange={(incrementMs) => onChange({ ...timing, incrementMs })}
          />
        </div>
      )}
      {timing.kind === 'days' && (
        <Select
          label={t('timing.dayCount')}
          options={choices(DAYS, 1)}
          value={timing.days}
          onChange={(days) => onChange({ ...timing, days })}
        />
      )}
    </>
  );
}
