import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useHost, useWords } from '../host/host.ts';
import { Choice } from '../host/widgets.tsx';
import { axisWord } from '../host/wording.ts';
import { AXES } from '../model/cells.ts';
import type { ViewMode } from '../props.ts';
import styles from './Toolbar.module.css';

const MODES = ['flat', 'stack', 'cube', 'both'] as const;

interface ModeProps {
  /** The one on the screen. */
  readonly mode: ViewMode;
}

export function ModeChoice({ mode }: ModeProps): ReactNode {
  const { t } = useWords();
  const { changePreferences } = useHost();
  return (
    <Choice
      label={t('toolbar.view')}
      hideLabel
      values={MODES}
      nameOf={(value) => t(`toolbar.${value}`)}
      value={mode}
      onChange={(chosen) => changePreferences({ mode: chosen })}
    />
  );
}

/** The same choice where there is room only for the name of one view. */
export function ModeSelect({ mode }: ModeProps): ReactNode {
  const { t } = useWords();
  const { changePreferences } = useHost();
  return (
    <span className={styles.mode}>
      <select
        aria-label={t('toolbar.view')}
        value={mode}
        onChange={({ currentTarget }) =>
          changePreferences({ mode: currentTarget.value as ViewMode })
        }
      >
        {MODES.map((value) => (
          <option key={value} value={value}>
            {t(`toolbar.${value}`)}
          </option>
        ))}
      </select>
      <ChevronDown aria-hidden size={14} />
    </span>
  );
}

export function AxisChoice({ hideLabel }: { readonly hideLabel?: boolean }): ReactNode {
  const words = useWords();
  const { preferences, changePreferences } = useHost();
  return (
    <Choice
      label={words.t('toolbar.sliceBy')}
      hideLabel={hideLabel}
      values={AXES}
      nameOf={(axis) => axisWord(words, axis)}
      value={preferences.axis}
      onChange={(axis) => changePreferences({ axis })}
    />
  );
}
