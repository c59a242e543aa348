import { type LucideIcon, SlidersHorizontal } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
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

/** It opens just above its button, with no dark backdrop, so that the board can be seen to change. */
export function Menu(props: MenuProps): ReactNode {
  const { t } = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  const [isOpen, setOpen] = useState(false);
  const close = (): void => dialog.current?.close();

  const open = (button: Element): void => {
    const { top, right } = button.getBoundingClientRect();
    dialog.current?.style.setProperty('--below', `${innerHeight - top + MARGIN}px`);
    dialog.current?.style.setProperty('--beside', `${innerWidth - right}px`);
    dialog.current?.showModal();
    setOpen(true);
  };

  return (
    <>
      <IconButton
        icon={SlidersHorizontal}
        label={t('toolbar.options')}
        aria-haspopup="dialog"
        onClick={({ currentTarget }) => open(currentTarget)}
      />
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog anyway */}
      <dialog
        ref={dialog}
        className={styles.menu}
        aria-label={t('toolbar.options')}
        onClose={() => setOpen(false)}
        onClick={({ target }) => target === dialog.current && close()}
      >
        <div>{isOpen && <LazyOptions {...props} onDone={close} />}</div>
      </dialog>
    </>
  );
}
