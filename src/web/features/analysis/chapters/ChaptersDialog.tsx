import { ArrowDown, ArrowUp, FolderOpen, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isFindTheMove, setFindTheMove } from '../../../../exercise/chapter.ts';
import { Game } from '../../../../game/game.ts';
import { CHAPTER_NAME } from '../../../../game/title.ts';
import { useCommonText } from '../../../kit/i18n/texts/en.ts';
import { navigate } from '../../../kit/navigation/router.ts';
import { Button, IconButton } from '../../../kit/ui/Button.tsx';
import { ConfirmDialog, Dialog } from '../../../kit/ui/Dialog.tsx';
import { Switch, TextField } from '../../../kit/ui/fields.tsx';
import { Row, Stack } from '../../../kit/ui/Page.tsx';
import { type Offer, OpenDialog } from '../../../shared/share/open/OpenDialog.tsx';
import { addChapters, moveChapter } from '../../../shared/studies/chapters.ts';
import { studyPath } from '../../../shared/studies/open-study.ts';
import type { Study } from '../../../shared/studies/study.ts';
import { deleteRecord } from '../../../shared/studies/study-store.ts';
import list from '../LibraryDialog.module.css';
import { useText } from './texts/en.ts';
import { useChapters } from './use-chapters.ts';

const LONGEST_NAME = 255;

interface ChaptersDialogProps {
  readonly study: Study;
  readonly onClose: () => void;
}

/** Names the open chapter, and adds, orders and deletes chapters. */
export default function ChaptersDialog({ study, onClose }: ChaptersDialogProps): ReactNode {
  const t = useText();
  const common = useCommonText();
  const { game } = study;
  const { chapters, index, opener } = useChapters(study);
  const [name, setName] = useState(game.tags.get(CHAPTER_NAME) ?? '');
  const [doomed, setDoomed] = useState<number>();
  const [opening, setOpening] = useState<{ readonly offer?: Offer }>();
  const titleOf = (at = 0): string => `${at + 1}. ${chapters[at]?.title ?? t('untitled')}`;

  const rename = (typed: string): void => {
    setName(typed);
    const value = typed.trim();
    study.edit(({ tags }) => (value ? tags.set(CHAPTER_NAME, value) : tags.delete(CHAPTER_NAME)));
  };
  const add = (...games: Game[]): void => {
    study.save();
    onClose();
    navigate(studyPath(addChapters(games, study.id)));
  };
  const remove = (at: number): void => {
    study.save();
    deleteRecord(chapters[at].id);
    const neighbour = chapters[at + 1] ?? chapters[at - 1];
    if (at === index) navigate(studyPath(neighbour.id), { replace: true });
  };

  if (opening)
    return (
      <OpenDialog
        offer={opening.offer}
        onOffer={(source) => setOpening({ offer: source ? { id: 0, source } : undefined })}
        onChoose={add}
        onChooseAll={(games) => add(...games)}
        onClose={() => setOpening(undefined)}
      />
    );
  return (
    <>
      <Dialog wide open title={t('title')} onClose={onClose}>
        <Stack>
          <TextField label={t('name')} maxLength={LONGEST_NAME} value={name} onChange={rename} />
          <Switch
            label={t('findTheMove')}
            hint={t('findTheMoveHelp')}
            checked={isFindTheMove(game)}
            onChange={(isOn) => study.edit(() => setFindTheMove(game, isOn))}
          />
        </Stack>
        {chapters.length > 1 && (
          <ol className={list.records}>
            {chapters.map(({ id }, at) => (
              <li key={id}>
                <button
                  type="button"
                  className={list.record}
                  aria-current={at === index || undefined}
                  onClick={at === index ? onClose : opener(at)}
                >
                  {titleOf(at)}
                </button>
                <IconButton
                  icon={ArrowUp}
                  label={t('up', { title: titleOf(at) })}
                  disabled={at === 0}
                  onClick={() => moveChapter(id, -1)}
                />
                <IconButton
                  icon={ArrowDown}
                  label={t('down', { title: titleOf(at) })}
                  disabled={at === chapters.length - 1}
                  onClick={() => moveChapter(id, 1)}
                />
                <IconButton
                  icon={Trash2}
                  label={t('delete', { title: titleOf(at) })}
                  onClick={() => setDoomed(at)}
                />
              </li>
            ))}
          </ol>
        )}
        <Stack>
          <h3>{t('add.title')}</h3>
          <Row>
            <Button icon={Plus} onClick={() => add(new Game(game.rules))}>
              {t('add.start')}
            </Button>
            <Button icon={Plus} onClick={() => add(new Game(game.rules, { fen: game.fen() }))}>
              {t('add.position')}
            </Button>
            <Button icon={FolderOpen} onClick={() => setOpening({})}>
              {t('add.file')}
            </Button>
          </Row>
        </Stack>
      </Dialog>
      <ConfirmDialog
        danger
        open={doomed !== undefined}
        title={t('confirm')}
        confirmLabel={common('delete')}
        onClose={() => setDoomed(undefined)}
        onConfirm={() => doomed !== undefined && remove(doomed)}
      >
        <p>{t('confirmHelp', { title: titleOf(doomed) })}</p>
      </ConfirmDialog>
    </>
  );
}
