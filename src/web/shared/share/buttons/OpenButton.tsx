import { FolderOpen } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useRef, useState } from 'react';
import type { Game } from '../../../../game/game.ts';
import type { Offer } from '../open/OpenDialog.tsx';
import type { Source } from '../open/read-source.ts';
import { useDropAndPaste } from '../open/use-drop-and-paste.ts';
import { Launcher, type LauncherLook } from './Launcher.tsx';
import styles from './OpenButton.module.css';
import { useButtonText } from './texts/en.ts';

const OpenDialog = lazy(async () => ({
  default: (await import('../open/OpenDialog.tsx')).OpenDialog,
}));

interface OpenButtonProps extends LauncherLook {
  /** The game stands at its last move, or where its link says. */
  readonly onOpen: (game: Game) => void;
  /** Takes all the games of a file. Without it, one must be chosen. */
  readonly onOpenAll?: (games: Game[]) => void;
}

/** Opens a game or position from a picker, and from what is dropped on or pasted into the page. */
export function OpenButton({ onOpen, onOpenAll, ...look }: OpenButtonProps): ReactNode {
  const t = useButtonText();
  const [dialog, setDialog] = useState<{ readonly offer?: Offer }>();
  const offers = useRef(0);
  const show = (source?: Source): void =>
    setDialog({ offer: source ? { id: ++offers.current, source } : undefined });
  const hovering = useDropAndPaste(show);
  const choose = (game: Game): void => {
    setDialog(undefined);
    onOpen(game);
  };
  const chooseAll = (games: Game[]): void => {
    setDialog(undefined);
    onOpenAll?.(games);
  };
  return (
    <>
      <Launcher icon={FolderOpen} label={t('open')} onClick={() => show()} {...look} />
      {hovering && <div className={styles.veil}>{t('drop')}</div>}
      <Suspense>
        {dialog && (
          <OpenDialog
            offer={dialog.offer}
            onOffer={show}
            onChoose={choose}
            onChooseAll={onOpenAll && chooseAll}
            onClose={() => setDialog(undefined)}
          />
        )}
      </Suspense>
    </>
  );
}
