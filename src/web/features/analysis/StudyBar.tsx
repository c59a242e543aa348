import { Library, Lightbulb, ListOrdered, Pencil, Printer } from 'lucide-react';
import { lazy, type ReactNode, useState } from 'react';
import { drawingsOf } from '../../../board/model/drawings.ts';
import { gameTitle, knownTag } from '../../../game/title.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { Opener } from '../../kit/ui/Dialog.tsx';
import { fileName, today } from '../../kit/ui/download.ts';
import { Card } from '../../kit/ui/Page.tsx';
import { OpenButton } from '../../shared/share/buttons/OpenButton.tsx';
import { ShareButton } from '../../shared/share/buttons/ShareButton.tsx';
import { studyPgn } from '../../shared/studies/chapters.ts';
import { showGame, showStudy } from '../../shared/studies/open-study.ts';
import { gameOf, type Study } from '../../shared/studies/study.ts';
import { useText as useChapterText } from './chapters/texts/en.ts';
import { useChapters } from './chapters/use-chapters.ts';
import { DetailsDialog } from './DetailsDialog.tsx';
import { LibraryDialog } from './LibraryDialog.tsx';
import styles from './StudyBar.module.css';
import { useText } from './texts/en.ts';

const ChaptersDialog = lazy(() => import('./chapters/ChaptersDialog.tsx'));
const PrintDialog = lazy(() => import('./chapters/PrintDialog.tsx'));

interface StudyBarProps {
  readonly study: Study;
  /** If the chapter is a task. */
  readonly onSolve?: () => void;
}

/** The game's name, and the ways in and out. */
export function StudyBar({ study, onSolve }: StudyBarProps): ReactNode {
  const t = useText();
  const [isNaming, setNaming] = useState(false);
  const { game, orientation } = study;
  const words = useChapterText();
  const { chapters } = useChapters(study);
  // These dialogs show the study as it is stored.
  const opener = { kind: 'quiet', size: 'small', onClick: () => study.save() } as const;
  const studyFile = (): { stem: string; pgn: string } => {
    const own = study.toRecord();
    const first = gameOf(chapters[0]);
    const name = knownTag(first, 'StudyName') ?? knownTag(first, 'Event') ?? gameTitle(first);
    const pgn = studyPgn(chapters.map((record) => (record.id === own.id ? own : record)));
    return { stem: fileName('study', name, today()), pgn };
  };
  return (
    <Card flush>
      <button
        type="button"
        className={styles.name}
        title={t('details.title')}
        onClick={() => setNaming(true)}
      >
        <strong>{gameTitle(game) ?? t('title')}</strong>
        <span>{game.rules.name}</span>
        <Pencil aria-hidden size={14} />
      </button>
      <div className={styles.actions}>
        <Opener
          {...opener}
          icon={Library}
          opens={(close) => (
            <LibraryDialog currentId={study.id} currentRules={game.rules} onClose={close} />
          )}
        >
          {t('library.button')}
        </Opener>
        <OpenButton kind="quiet" size="small" onOpen={showGame} onOpenAll={showStudy} />
        <ShareButton
          kind="quiet"
          size="small"
          game={game}
          study={chapters.length > 1 ? studyFile : undefined}
          orientation={orientation}
          shapes={drawingsOf(game.rules, game.current)}
        />
      </div>
      <div className={styles.actions}>
        <Opener
          {...opener}
          icon={ListOrdered}
          opens={(close) => <ChaptersDialog study={study} onClose={close} />}
        >
          {words('title')}
        </Opener>
        <Opener
          {...opener}
          icon={Printer}
          opens={(close) => <PrintDialog study={study} onClose={close} />}
        >
          {words('print.title')}
        </Opener>
        {onSolve && (
          <Button kind="quiet" size="small" icon={Lightbulb} onClick={onSolve}>
            {words('quiz.start')}
          </Button>
        )}
      </div>
      {isNaming && <DetailsDialog study={study} onClose={() => setNaming(false)} />}
    </Card>
  );
}
