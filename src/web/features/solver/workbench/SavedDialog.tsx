import { Download, Library, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { countMen, writeMen } from '../../../../game/men.ts';
import { writePgn } from '../../../../game/pgn/write.ts';
import { creditLines } from '../../../../solver/problem/caption.ts';
import { problemGame } from '../../../../solver/problem/formats.ts';
import { diagramOf } from '../../../../solver/problem/problem.ts';
import { formatDateAndTime } from '../../../kit/i18n/dates.ts';
import { useCommonText } from '../../../kit/i18n/texts/en.ts';
import { useRecords } from '../../../kit/storage/records.ts';
import { useStore } from '../../../kit/storage/versioned.ts';
import { Button, IconButton } from '../../../kit/ui/Button.tsx';
import { Dialog } from '../../../kit/ui/Dialog.tsx';
import { download, fileName, today } from '../../../kit/ui/download.ts';
import { EmptyState } from '../../../kit/ui/feedback.tsx';
import { useWords } from '../../../shared/solver/use-words.ts';
import {
  recentProblemsStore,
  type SavedProblem,
  savedProblemsStore,
  storedProblem,
} from '../problem-store.ts';
import styles from '../solver.module.css';
import { useText } from '../texts/en.ts';

interface EntryProps {
  readonly query: string;
  readonly saved?: SavedProblem;
  readonly onOpen: () => void;
}

function Entry({ query, saved, onOpen }: EntryProps): ReactNode {
  const common = useCommonText();
  const words = useWords();
  const [isAsking, setAsking] = useState(false);
  const problem = storedProblem(query);
  const diagram = diagramOf(problem);
  const title = [`${problem.stipulation} (${countMen(diagram)})`, ...creditLines(problem)].join(
    ' · ',
  );
  const date = saved && formatDateAndTime(saved.savedAt);
  return (
    <li>
      <a href={`#/solver?${query}`} onClick={onOpen}>
        <strong>{title}</strong>
        <p className={styles.tip}>{writeMen(diagram, words)}</p>
        <p className={styles.tip}>{[diagram.variant.name, date].filter(Boolean).join(' · ')}</p>
      </a>
      {saved && isAsking && (
        <Button
          autoFocus
          kind="danger"
          size="small"
          onBlur={() => setAsking(false)}
          onClick={() => savedProblemsStore.delete(saved.id)}
        >
          {common('delete')}
        </Button>
      )}
      {saved && !isAsking && (
        <IconButton
          icon={Trash2}
          label={`${common('delete')}: ${title}`}
          onClick={() => setAsking(true)}
        />
      )}
    </li>
  );
}

export function SavedDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useText();
  const saved = useRecords(savedProblemsStore);
  const recent = useStore(recentProblemsStore).filter(
    (query) => !saved.some((one) => one.query === query),
  );
  const saveAll = (): void => {
    const games = saved.map(({ query }) => writePgn(problemGame(storedProblem(query))));
    download(
      `${fileName('triagonal-problems', today())}.pgn`,
      games.join('\n'),
      'application/x-chess-pgn',
    );
  };
  return (
    <Dialog wide open title={t('saved.title')} onClose={onClose}>
      {saved.length === 0 ? (
        <EmptyState icon={Library} title={t('saved.none')} />
      ) : (
        <>
          <ul className={styles.entries}>
            {saved.map((one) => (
              <Entry key={one.id} query={one.query} saved={one} onOpen={onClose} />
            ))}
          </ul>
          <Button icon={Download} onClick={saveAll}>
            {t('saved.asFile')}
          </Button>
        </>
      )}
      {recent.length > 0 && (
        <>
          <h3>{t('saved.recent')}</h3>
          <ul className={styles.entries}>
            {recent.map((query) => (
              <Entry key={query} query={query} onOpen={onClose} />
            ))}
          </ul>
        </>
      )}
    </Dialog>
  );
}
