import { Library, Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { VARIANTS } from '../../rules/variants.ts';
import { gameTitle } from '../share/game-names.ts';
import { OpenButton } from '../share/OpenButton.tsx';
import { ShareButton } from '../share/ShareButton.tsx';
import { Button } from '../ui/Button.tsx';
import { Card } from '../ui/Page.tsx';
import { DetailsDialog } from './DetailsDialog.tsx';
import { LibraryDialog } from './LibraryDialog.tsx';
import { showGame } from './open-study.ts';
import styles from './StudyBar.module.css';
import type { Study } from './study.ts';
import { useText } from './texts.ts';

/** The game's name, and the ways in and out. */
export function StudyBar({ study }: { readonly study: Study }): ReactNode {
  const t = useText();
  const [dialog, setDialog] = useState<'details' | 'library'>();
  const { game, orientation } = study;
  const close = (): void => setDialog(undefined);
  const showLibrary = (): void => {
    study.save();
    setDialog('library');
  };
  return (
    <Card flush>
      <button
        type="button"
        className={styles.name}
        title={t('details.title')}
        onClick={() => setDialog('details')}
      >
        <strong>{gameTitle(game) ?? t('title')}</strong>
        <span>{VARIANTS[game.variant].name}</span>
        <Pencil aria-hidden size={14} />
      </button>
      <div className={styles.actions}>
        <Button kind="quiet" size="small" icon={Library} onClick={showLibrary}>
          {t('library.button')}
        </Button>
        <OpenButton kind="quiet" size="small" onOpen={showGame} />
        <ShareButton kind="quiet" size="small" game={game} orientation={orientation} />
      </div>
      {dialog === 'details' && <DetailsDialog study={study} onClose={close} />}
      {dialog === 'library' && <LibraryDialog currentId={study.id} onClose={close} />}
    </Card>
  );
}
