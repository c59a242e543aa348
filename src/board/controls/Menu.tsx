import { type LucideIcon, SlidersHorizontal } from 'lucide-react';
import { type ReactNode, type ToggleEvent, useId, useRef, useState } from 'react';
import { useWords } from '../host/host.ts';
import { IconButton } from '../host/widgets.tsx';
import type { BoardProps, ViewMode } from '../props.ts';
import { useLoaded } from '../state/use-loaded.ts';
import styles from './Toolbar.module.css';

export interface Action {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly onClick: () => void;
  readonly 'aria-pressed'?: boolean;
}

export interface MenuProps {
  /** What the caller has fixed is not offered. */
  readonly props: BoardProps;
  readonly mode: ViewMode;
  /** Whether the toolbar already has the view's switches. */
  readonly hasSwitches: boolean;
  readonly actions: readonly Action[];
}

const MARGIN = 8;
const loadOptions = () => import('./Options.tsx');
const loadLegend = () => import('./Legend.tsx');

function LazyOptions(props: MenuProps & { readonly onDone: () => void }): ReactNode {
  const { t } = useWords();
  const loaded = useLoaded(loadOptions);
  return typeof loaded === 'object' ? <loaded.Options {...props} /> : t(loaded);
}

export function LazyLegend({ onClose }: { readonly onClose: () => void }): ReactNode {
  const loaded = useLoaded(loadLegend);
  return typeof loaded === 'object' && <loaded.Legend onClose={onClose} />;
}

/** A popover, not a dialog, so that the board can be seen to change. */
export function Menu(props: MenuProps): ReactNode {
  const { t } = useWords();
  const id = useId();
  const popover = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState(false);

  const onBeforeToggle = ({ currentTarget, newState }: ToggleEvent<HTMLElement>): void => {
    setOpen(newState === 'open');
    const { top = 0, right = 0 } = currentTarget.parentElement?.getBoundingClientRect() ?? {};
    currentTarget.style.setProperty('--below', `${innerHeight - top + MARGIN}px`);
    currentTarget.style.setProperty('--beside', `${innerWidth - right}px`);
  };

  return (
    <>
      <IconButton icon={SlidersHorizontal} label={t('toolbar.options')} popoverTarget={id} />
      <div
        ref={popover}
        id={id}
        popover="auto"
        className={styles.menu}
        onBeforeToggle={onBeforeToggle}
      >
        {open && <LazyOptions {...props} onDone={() => popover.current?.hidePopover()} />}
      </div>
    </>
  );
}
