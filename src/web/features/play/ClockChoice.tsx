import type { ReactNode } from 'react';
import { Segmented, Select } from '../../kit/ui/fields.tsx';
import type { Choices } from '../../shared/saved-games/choices-store.ts';
import styles from './NewGameScreen.module.css';
import { useText } from './texts/en.ts';

type ClockChoices = Pick<Choices, 'clock' | 'minutes' | 'seconds'>;

const PRESETS = ['5+3', '10+5', '15+10', '30+20'];
const asOptions = (values: number[]): { value: number; label: number }[] =>
  values.map((value) => ({ value, label: value }));
const MINUTES = asOptions([1, 2, 3, 4, 5, 7, 10, 12, 15, 20, 25, 30, 45, 60, 90, 120, 180]);
const SECONDS = asOptions([0, 1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 120]);

interface ClockChoiceProps {
  readonly value: ClockChoices;
  readonly onChange: (changes: Partial<ClockChoices>) => void;
}

export function ClockChoice({
  value: { clock, minutes, seconds },
  onChange,
}: ClockChoiceProps): ReactNode {
  const t = useText();
  const choose = (choice: string): void => {
    const [minutes, seconds] = choice.split('+').map(Number);
    onChange(
      choice === 'none' || choice === 'custom'
        ? { clock: choice }
        : { clock: 'preset', minutes, seconds },
    );
  };
  return (
    <>
      <Segmented
        label={t('clock')}
        hint={clock === 'none' ? t('noClockHint') : t('clockHint', { minutes, seconds })}
        options={[
          { value: 'none', label: t('noClock') },
          ...PRESETS.map((value) => ({ value, label: value })),
          { value: 'custom', label: t('custom') },
        ]}
        value={clock === 'preset' ? `${minutes}+${seconds}` : clock}
        onChange={choose}
      />
      {clock === 'custom' && (
        <div className={styles.custom}>
          <Select
            label={t('minutes')}
            options={MINUTES}
            value={minutes}
            onChange={(minutes) => onChange({ minutes })}
          />
          <Select
            label={t('increment')}
            options={SECONDS}
            value={seconds}
            onChange={(seconds) => onChange({ seconds })}
          />
        </div>
      )}
    </>
  );
}
