import type { ReactNode } from 'react';
import { useHost, useWords } from '../host/host.ts';
import { Choice } from '../host/widgets.tsx';
import { axisWord } from '../host/wording.ts';
import { AXES } from '../model/cells.ts';
import type { ViewMode } from '../props.ts';

const MODES = ['flat', 'stack', 'cube', 'both'] as const;

interface ChoiceProps {
  /** The one on the screen. */
  readonly mode: ViewMode;
  readonly hideLabel?: boolean;
}

export function ModeChoice({ mode, hideLabel }: ChoiceProps): ReactNode {
  const { t } = useWords();
  const { changePreferences } = useHost();
  return (
    <Choice
      label={t('toolbar.view')}
      hideLabel={hideLabel}
      values={MODES}
      nameOf={(value) => t(`toolbar.${value}`)}
      value={mode}
      onChange={(chosen) => changePreferences({ mode: chosen })}
    />
  );
}

export function AxisChoice({ hideLabel }: Pick<ChoiceProps, 'hideLabel'>): ReactNode {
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
