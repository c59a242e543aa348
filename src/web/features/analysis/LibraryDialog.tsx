import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Game } from '../../../game/game.ts';
import { resolveVariant } from '../../../notation/rule-file/define.ts';
import type { Variant } from '../../../rules/variant.ts';
import { formatDateAndTime } from '../../kit/i18n/dates.ts';
import { navigate } from '../../kit/navigation/router.ts';
import { useRecords } from '../../kit/storage/records.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { ConfirmButton, Dialog } from '../../kit/ui/Dialog.tsx';
import { List, ListItem } from '../../kit/ui/List.tsx';
import { Row, Stack } from '../../kit/ui/Page.tsx';
import { RuleSetPicker } from '../../shared/rule-sets/RuleSetPicker.tsx';
import { chaptersWith, studyIdOf } from '../../shared/studies/chapters.ts';
import { showGame, studyPath } from '../../shared/studies/open-study.ts';
import { type StudyRecord, studyStore, UNEDITED_KEPT } from '../../shared/studies/study-store.ts';
import { useText } from './texts/en.ts';

interface LibraryDialogProps {
  readonly currentId: string;
  readonly currentRules: Variant;
  readonly onClose: () => void;
}

function isWorthListing({ edited, plies, pgn }: StudyRecord): boolean {
  return edited || plies > 0 || /\[(FEN|VariantRules) /.test(pgn);
}

/** The chapters of one study, the one last seen first. */
type Chapters = readonly StudyRecord[];

function studiesIn(records: Chapters): Chapters[] {
  const studies = new Map<string, Chapters>();
  for (const record of records)
    studies.set(studyIdOf(record), [...(studies.get(studyIdOf(record)) ?? []), record]);
  return [...studies.values()];
}

export function LibraryDialog({ currentId, currentRules, onClose }: LibraryDialogProps): ReactNode {
  const t = useText();
  const studies = studiesIn(useRecords(studyStore).filter(isWorthListing));
  const [rules, setRules] = useState(currentRules);
  const titleOf = (chapters: Chapters): string =>
    chaptersWith(chapters[0].id, chapters)[0].title ?? t('library.untitled');
  const isCurrent = (chapters: Chapters): boolean => chapters.some(({ id }) => id === currentId);
  const factsOf = (chapters: Chapters): string[] => {
    const [{ variant, plies, seenAt }] = chapters;
    return [
      resolveVariant(variant).name,
      chapters.length > 1
        ? t('library.chapters', { count: chapters.length })
        : t('library.moves', { count: Math.ceil(plies / 2) }),
      isCurrent(chapters) ? t('library.current') : formatDateAndTime(seenAt),
    ];
  };
  const remove = (chapters: Chapters): void => {
    for (const { id } of chapters) studyStore.delete(id);
    if (isCurrent(chapters)) showGame(new Game(resolveVariant(chapters[0].variant)));
  };

  return (
    <Dialog wide title={t('library.title')} onClose={onClose}>
      <Stack>
        <h3>{t('library.new')}</h3>
        <Row fill>
          <RuleSetPicker hideLabel value={rules} onChange={setRules} />
          <Button icon={Plus} onClick={() => showGame(new Game(rules))}>
            {t('library.start')}
          </Button>
        </Row>
      </Stack>
      <Stack>
        <h3>{t('library.saved')}</h3>
        {studies.length === 0 && <p>{t('library.empty')}</p>}
        <List>
          {studies.map((chapters) => (
            <ListItem
              key={studyIdOf(chapters[0])}
              title={titleOf(chapters)}
              notes={factsOf(chapters)}
              current={isCurrent(chapters)}
              onClick={() => {
                onClose();
                navigate(studyPath(chapters[0].id));
              }}
            >
              <ConfirmButton
                label={t('library.delete', { title: titleOf(chapters) })}
                heading={t('library.confirm')}
                onConfirm={() => remove(chapters)}
              >
                {t('library.confirmHelp', { title: titleOf(chapters) })}
              </ConfirmButton>
            </ListItem>
          ))}
        </List>
        <p className="note">{t('library.kept', { count: UNEDITED_KEPT })}</p>
      </Stack>
    </Dialog>
  );
}
