import { SlidersHorizontal } from 'lucide-react';
import { type ReactNode, type ToggleEvent, useId, useRef, useState } from 'react';
import type { Variant } from '../../rules/variant.ts';
import { IconButton } from '../../web/kit/ui/Button.tsx';
import { Segmented, Switch } from '../../web/kit/ui/fields.tsx';
import { changePreferences, usePreferences } from '../../web/shared/board/preferences-store.ts';
import { DEFAULT_AIDS } from '../model/aids.ts';
import type { Aids, BoardProps, ViewOptions } from '../props.ts';
import { useBoardText } from '../texts/index.ts';
import { axisWord } from '../wording.ts';
import styles from './Toolbar.module.css';

const MODES = ['flat', 'cube', 'both'] as const;
const AXES = ['level', 'file', 'rank'] as const;
const LAYOUTS = ['auto', 'all', 'one'] as const;
const AIDS = Object.keys(DEFAULT_AIDS) as (keyof Aids)[];
const MARGIN = 8;

export function ModeChoice({ hideLabel }: { hideLabel?: boolean }): ReactNode {
  const t = useBoardText();
  return (
    <Segmented
      label={t('toolbar.view')}
      hideLabel={hideLabel}
      options={MODES.map((value) => ({ value, label: t(`toolbar.${value}`) }))}
      value={usePreferences().mode}
      onChange={(mode) => changePreferences({ mode })}
    />
  );
}

export function AxisChoice(props: { variant: Variant; hideLabel?: boolean }): ReactNode {
  const t = useBoardText();
  return (
    <Segmented
      label={t('toolbar.sliceBy')}
      hideLabel={props.hideLabel}
      options={AXES.map((value) => ({ value, label: axisWord(props.variant, value) }))}
      value={usePreferences().axis}
      onChange={(axis) => changePreferences({ axis })}
    />
  );
}

interface OptionsProps {
  readonly variant: Variant;
  /** What the caller has fixed is not offered. */
  readonly view: ViewOptions;
  readonly fixedAids: BoardProps['aids'];
}

function OptionList({ variant, view, fixedAids }: OptionsProps): ReactNode {
  const t = useBoardText();
  const { layout, aids, confirmTouch } = usePreferences();
  const offered = fixedAids === false ? [] : AIDS.filter((aid) => fixedAids?.[aid] === undefined);
  return (
    <>
      <div className={styles.narrowOnly}>
        {!view.mode && <ModeChoice />}
        {!view.axis && <AxisChoice variant={variant} />}
      </div>
      {!view.layout && (
        <Segmented
          label={t('toolbar.layout')}
          options={LAYOUTS.map((value) => ({ value, label: t(`toolbar.${value}`) }))}
          value={layout}
          onChange={(value) => changePreferences({ layout: value })}
        />
      )}
      <div>
        {offered.map((aid) => (
          <Switch
            key={aid}
            label={t(`aids.${aid}`)}
            checked={aids[aid]}
            onChange={(on) => changePreferences({ aids: { ...aids, [aid]: on } })}
          />
        ))}
        <Switch
          label={t('toolbar.confirmTouch')}
          checked={confirmTouch}
          onChange={(on) => changePreferences({ confirmTouch: on })}
        />
      </div>
    </>
  );
}

/** A popover, not a dialog, so that the board can be seen to change. */
export function Options(props: OptionsProps): ReactNode {
  const t = useBoardText();
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const [open, setOpen] = useState(false);

  const onBeforeToggle = ({ currentTarget, newState }: ToggleEvent<HTMLElement>): void => {
    setOpen(newState === 'open');
    const { top = 0, right = 0 } = button.current?.getBoundingClientRect() ?? {};
    currentTarget.style.setProperty('--below', `${innerHeight - top + MARGIN}px`);
    currentTarget.style.setProperty('--beside', `${innerWidth - right}px`);
  };

  return (
    <>
      <IconButton
        ref={button}
        icon={SlidersHorizontal}
        label={t('toolbar.options')}
        popoverTarget={id}
      />
      <div id={id} popover="auto" className={styles.options} onBeforeToggle={onBeforeToggle}>
        {open && <OptionList {...props} />}
      </div>
    </>
  );
}
