import { FolderOpen } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import type { Game } from '../../../../game/game.ts';
import { Button, type ButtonProps } from '../../../kit/ui/Button.tsx';
import type { Source } from '../open/read-source.ts';
import { useDropAndPaste } from '../open/use-drop-and-paste.ts';
import styles from './OpenButton.module.css';
import { useButtonText } from './texts/en.ts';

const OpenDialog = lazy(() => import('../open/OpenDialog.tsx'));

interface OpenButtonProps extends Pick<ButtonProps, 'kind' | 'size'> {
  /** The game stands at its last move, or where its link says. */
  readonly onOpen: (game: Game) => void;
  /** Takes all the games of a file. Without it, one must be chosen. */
  readonly onOpenAll?: (games: Game[]) => void;
}

/** Opens a game or position from a picker, and from what is dropped on or pasted into the page. */
export function OpenButton({ onOpen, onOpenAll, ...look }: OpenButtonProps): ReactNode {
  const t = useButtonText();
  // Each drop or paste opens the dialog afresh.
  const [opening, setOpening] = useState<{ readonly key: number; readonly source?: Source }>();
  const show = (source?: Source): void => setOpening({ key: (opening?.key ?? 0) + 1, source });
  const hovering = useDropAndPaste(show);
  return (
    <>
      <Button icon={FolderOpen} aria-haspopup="dialog" onClick={() => show()} {...look}>
        {t('open')}
      </Button>
      {hovering && <div className={styles.veil}>{t('drop')}</div>}
      <Suspense>
        {opening && (
          <OpenDialog
            key={opening.key}
            given={opening.source}
            {...{ onOpen, onOpenAll }}
            onClose={() => setOpening(undefined)}
          />
        )}
      </Suspense>
    </>
  );
}
