import { Download, Library } from 'lucide-react';
import type { ReactNode } from 'react';
import { countMen, writeMen } from '../../../../game/men.ts';
import { writePgn } from '../../../../game/pgn/write.ts';
import { creditLines } from '../../../../solver/problem/caption.ts';
import { problemGame } from '../../../../solver/problem/formats.ts';
import { diagramOf } from '../../../../solver/problem/problem.ts';
import { formatDateAndTime } from '../../../kit/i18n/dates.ts';
import { useCommonText } from '../../../kit/i18n/texts/en.ts';
import { useRecords } from '../../../kit/storage/records.ts';
import { useStore } from '../../../kit/storage/versioned.ts';
import { Button } from '../../../kit/ui/Button.tsx';
import { ConfirmButton, Dialog } from '../../../kit/ui/Dialog.tsx';
import { downloadPgn, fileName, today } from '../../../kit/ui/download.ts';
import { EmptyState } from '../../../kit/ui/feedback.tsx';
import { List, ListItem } from '../../../kit/ui/List.tsx';
import { useWords } from '../../../shared/solver/use-words.ts';
import {
  recentProblemsStore,
  type SavedProblem,
  savedProblemsStore,
  storedProblem,
} from '../problem-store.ts';
import { useText } from '../texts/en.ts';

interface ListedProps {
  readonly query: string;
  readonly saved?: SavedProblem;
  readonly onOpen: () => void;
}

function Listed({ query, saved, onOpen }: ListedProps): ReactNode {
  const common = useCommonText();
  const words = useWords();
  const problem = storedProblem(query);
  const diagram = diagramOf(problem);
  const title = [`${problem.stipulation} (${countMen(diagram)})`, ...creditLines(problem)].join(
    ' · ',
  );
  const date = saved && formatDateAndTime(saved.savedAt);
  return (
    <ListItem
      to={`/solver?${query}`}
      onClick={onOpen}
      title={title}
      notes={[writeMen(diagram, words), diagram.variant.name, date]}
    >
      {saved && (
        <ConfirmButton
          label={`${common('delete')}: ${title}`}
          onConfirm={() => savedProblemsStore.delete(saved.id)}
        />
      )}
    </ListItem>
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
    downloadPgn(fileName('triagonal-problems', today()), games.join('\n'));
  };
  return (
    <Dialog wide title={t('saved.title')} onClose={onClose}>
      {saved.length === 0 ? (
        <EmptyState icon={Library} title={t('saved.none')} />
      ) : (
        <>
          <List>
            {saved.map((one) => (
              <Listed key={one.id} query={one.query} saved={one} onOpen={onClose} />
            ))}
          </List>
          <Button icon={Download} onClick={saveAll}>
            {t('saved.asFile')}
          </Button>
        </>
      )}
      {recent.length > 0 && (
        <>
          <h3>{t('saved.recent')}</h3>
          <List>
            {recent.map((query) => (
              <Listed key={query} query={query} onOpen={onClose} />
            ))}
          </List>
        </>
      )}
    </Dialog>
  );
}
