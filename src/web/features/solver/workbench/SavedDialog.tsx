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
import { Button, IconButton } from '../../../kit/ui/Button.tsx';
import { Dialog } from '../../../kit/ui/Dialog.tsx';
import { download } from '../../../kit/ui/download.ts';
import { EmptyState } from '../../../kit/ui/feedback.tsx';
import { useWords } from '../../../shared/solver/use-words.ts';
import { type SavedProblem, savedProblemsStore, storedProblem } from '../problem-store.ts';
import styles from '../solver.module.css';
import { useText } from '../texts/en.ts';

function SavedEntry({ saved, onOpen }: { saved: SavedProblem; onOpen: () => void }): ReactNode {
  const common = useCommonText();
  const words = useWords();
  const [isAsking, setAsking] = useState(false);
  const problem = storedProblem(saved.query);
  const diagram = diagramOf(problem);
  const title = [`${problem.stipulation} (${countMen(diagram)})`, ...creditLines(problem)].join(
    ' · ',
  );
  const date = formatDateAndTime(saved.savedAt);
  return (
    <li>
      <a href={`#/solver?${saved.query}`} onClick={onOpen}>
        <strong>{title}</strong>
        <p className={styles.tip}>{writeMen(diagram, words)}</p>
        <p className={styles.tip}>
          {diagram.variant.name} · {date}
        </p>
      </a>
      {isAsking ? (
        <Button
          autoFocus
          kind="danger"
          size="small"
          onBlur={() => setAsking(false)}
          onClick={() => savedProblemsStore.delete(saved.id)}
        >
          {common('delete')}
        </Button>
      ) : (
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
  const saveAll = (): void => {
    const games = saved.map(({ query }) => writePgn(problemGame(storedProblem(query))));
    download('problems.pgn', games.join('\n'), 'application/x-chess-pgn');
  };
  return (
    <Dialog wide open title={t('saved.title')} onClose={onClose}>
      {saved.length === 0 ? (
        <EmptyState icon={Library} title={t('saved.none')} />
      ) : (
        <>
          <ul className={styles.entries}>
            {saved.map((one) => (
              <SavedEntry key={one.id} saved={one} onOpen={onClose} />
            ))}
          </ul>
          <Button icon={Download} onClick={saveAll}>
            {t('saved.asFile')}
          </Button>
        </>
      )}
    </Dialog>
  );
}
