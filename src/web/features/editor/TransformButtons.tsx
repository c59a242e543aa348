import { Contrast, FlipHorizontal2, Minus, Plus, RotateCw } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Button } from '../../kit/ui/Button.tsx';
import styles from './editor.module.css';
import { setDraft } from './editor-state.ts';
import type { Draft } from './edits.ts';
import { useText } from './texts/en.ts';
import {
  AXES,
  type Axis,
  mirror,
  rotate,
  SWAP_COLOURS,
  shift,
  type Transform,
  transformed,
} from './transforms.ts';

const ACTIONS = [
  { name: 'back', icon: Minus, of: (axis: Axis) => shift(axis, -1) },
  { name: 'forward', icon: Plus, of: (axis: Axis) => shift(axis, 1) },
  { name: 'mirror', icon: FlipHorizontal2, of: mirror },
  { name: 'rotate', icon: RotateCw, of: rotate },
] as const;

/** Shifts, mirrors and rotates the whole position along each axis, and swaps its colours. */
export function TransformButtons({ draft }: { readonly draft: Draft }): ReactNode {
  const t = useText();
  const applying = (transform: Transform): { disabled: boolean; onClick: () => void } => {
    const next = transformed(draft, transform);
    return { disabled: !next, onClick: () => next && setDraft(next) };
  };
  return (
    <div className={styles.transforms}>
      <span />
      <span className={styles.wide}>{t('transform.shift')}</span>
      <span>{t('transform.mirror')}</span>
      <span>{t('transform.rotate')}</span>
      {AXES.map((axis) => (
        <Fragment key={axis}>
          <b>{t(`transform.${axis}.name`)}</b>
          {ACTIONS.map(({ name, icon, of }) => (
            <Button
              key={name}
              kind="secondary"
              size="small"
              icon={icon}
              label={t(`transform.${axis}.${name}`)}
              {...applying(of(axis))}
            />
          ))}
        </Fragment>
      ))}
      <Button size="small" icon={Contrast} {...applying(SWAP_COLOURS)}>
        {t('transform.colours')}
      </Button>
    </div>
  );
}
