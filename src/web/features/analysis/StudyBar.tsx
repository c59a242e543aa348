import { Library, Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { gameTitle } from '../../../game/title.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { Card } from '../../kit/ui/Page.tsx';
import { OpenButton } from '../../shared/share/buttons/OpenButton.tsx';
import { ShareButton } from '../../shared/share/buttons/ShareButton.tsx';
import { showGame } from '../../shared/studies/open-study.ts';
import type { Study } from '../../shared/studies/study.ts';
import { DetailsDialog } from './DetailsDialog.tsx';
import { LibraryDialog } from './LibraryDialog.tsx';
import { drawingsOf } from './notes.ts';
import styles from './StudyBar.module.css';
import { useText } from './texts/en.ts';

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
        <span>{game.rules.name}</span>
        <Pencil aria-hidden size={14} />
      </button>
      <div className={styles.actions}>
        <Button kind="quiet" size="small" icon={Library} onClick={showLibrary}>
          {t('library.button')}
        </Button>
        <OpenButton kind="quiet" size="small" onOpen={showGame} />
        <ShareButton
          kind="quiet"
          size="small"
          game={game}
          orientation={orientation}
          shapes={drawingsOf(game.rules, game.current)}
        />
      </div>
      {dialog === 'details' && <DetailsDialog study={study} onClose={close} />}
      {dialog === 'library' && (
        <LibraryDialog currentId={study.id} currentRules={game.rules} onClose={close} />
      )}
    </Card>
  );
}
