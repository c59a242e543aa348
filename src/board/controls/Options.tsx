import type { ReactNode } from 'react';
import { useHost, useWords } from '../host/host.ts';
import { Button, Choice } from '../host/widgets.tsx';
import { AID_PRESETS, DEFAULT_AIDS, presetOf } from '../model/aids.ts';
import { isLarge } from '../model/cells.ts';
import type { Aids } from '../props.ts';
import { AxisChoice } from './choices.tsx';
import type { MenuProps } from './Menu.tsx';
import styles from './Options.module.css';

const LAYOUTS = ['auto', 'all', 'one'] as const;
const PRESETS = Object.keys(AID_PRESETS) as (keyof typeof AID_PRESETS)[];
const AIDS = Object.keys(DEFAULT_AIDS) as (keyof Aids)[];
const LARGE_BOARD_AIDS: readonly (keyof Aids)[] = ['recede', 'neighbours'];

function Switch(props: { label: string; on: boolean; onChange: (on: boolean) => void }): ReactNode {
  return (
    <label className={styles.switch}>
      {props.label}
      <input
        type="checkbox"
        role="switch"
        checked={props.on}
        aria-checked={props.on}
        onChange={() => props.onChange(!props.on)}
      />
    </label>
  );
}

/** The contents of the board's menu. */
export function Options(menu: MenuProps & { readonly onDone: () => void }): ReactNode {
  const { props, mode, hasSwitches, actions, onDone } = menu;
  const { view = {}, aids: fixedAids = {} } = props;
  const { t, variant } = useWords();
  const { preferences, changePreferences } = useHost();
  const { aids } = preferences;
  const preset = presetOf(aids);
  const hasSlices = mode === 'flat' || mode === 'both';
  const offered = AIDS.filter((aid) => fixedAids && fixedAids[aid] === undefined).filter(
    (aid) => isLarge(variant) || !LARGE_BOARD_AIDS.includes(aid),
  );
  return (
    <>
      {actions.length > 0 && (
        <div className={styles.actions}>
          {actions.map(({ icon: Icon, label, onClick, ...state }) => (
            <Button
              key={label}
              {...state}
              onClick={() => {
                onDone();
                onClick();
              }}
            >
              <Icon aria-hidden size={16} />
              {label}
            </Button>
          ))}
        </div>
      )}
      {!view.axis && !hasSwitches && hasSlices && <AxisChoice />}
      {!view.layout && hasSlices && (
        <Choice
          label={t('toolbar.layout')}
          values={LAYOUTS}
          nameOf={(layout) => t(`toolbar.${layout}`)}
          value={preferences.layout}
          onChange={(layout) => changePreferences({ layout })}
        />
      )}
      {offered.length > 0 && (
        <div>
          <Choice
            label={t('presets.label')}
            values={PRESETS}
            nameOf={(name) => t(`presets.name.${name}`)}
            value={preset}
            onChange={(name) => changePreferences({ aids: AID_PRESETS[name] })}
          />
          <p className={styles.effect}>{t(`presets.effect.${preset ?? 'own'}`)}</p>
        </div>
      )}
      <details className={styles.switches}>
        <summary>{t('presets.more')}</summary>
        {!view.mode && (
          <Switch
            label={t('toolbar.autoView')}
            on={preferences.mode === 'auto'}
            onChange={(on) =>
              changePreferences(on ? { mode: 'auto', axis: 'level', layout: 'auto' } : { mode })
            }
          />
        )}
        {offered.map((aid) => (
          <Switch
            key={aid}
            label={t(`aids.${aid}`)}
            on={aids[aid]}
            onChange={(on) => changePreferences({ aids: { ...aids, [aid]: on } })}
          />
        ))}
        {(['figurines', 'confirmTouch'] as const).map((name) => (
          <Switch
            key={name}
            label={t(`toolbar.${name}`)}
            on={preferences[name]}
            onChange={(on) => changePreferences({ [name]: on })}
          />
        ))}
      </details>
    </>
  );
}
