import { ArrowDown, ArrowUp, FolderOpen, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isFindTheMove, setFindTheMove } from '../../../../exercise/chapter.ts';
import { Game } from '../../../../game/game.ts';
import { CHAPTER_NAME } from '../../../../game/title.ts';
import { navigate } from '../../../kit/navigation/router.ts';
import { Button } from '../../../kit/ui/Button.tsx';
import { ConfirmButton, Dialog, Opener } from '../../../kit/ui/Dialog.tsx';
import { Switch, TextField } from '../../../kit/ui/fields.tsx';
import { List, ListItem } from '../../../kit/ui/List.tsx';
import { Row, Stack } from '../../../kit/ui/Page.tsx';
import OpenDialog from '../../../shared/share/open/OpenDialog.tsx';
import { addChapters, moveChapter } from '../../../shared/studies/chapters.ts';
import { studyPath } from '../../../shared/studies/open-study.ts';
import type { Study } from '../../../shared/studies/study.ts';
import { studyStore } from '../../../shared/studies/study-store.ts';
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
  const { game } = study;
  const { chapters, index, opener } = useChapters(study);
  const [name, setName] = useState(game.tags.get(CHAPTER_NAME) ?? '');
  const titleOf = (at: number): string => `${at + 1}. ${chapters[at].title ?? t('untitled')}`;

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
    studyStore.delete(chapters[at].id);
    const neighbour = chapters[at + 1] ?? chapters[at - 1];
    if (at === index) navigate(studyPath(neighbour.id), { replace: true });
  };

  return (
    <Dialog wide title={t('title')} onClose={onClose}>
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
        <List>
          {chapters.map(({ id }, at) => (
            <ListItem
              key={id}
              title={titleOf(at)}
              current={at === index}
              onClick={at === index ? onClose : opener(at)}
            >
              <Button
                icon={ArrowUp}
                label={t('up', { title: titleOf(at) })}
                disabled={at === 0}
                onClick={() => moveChapter(id, -1)}
              />
              <Button
                icon={ArrowDown}
                label={t('down', { title: titleOf(at) })}
                disabled={at === chapters.length - 1}
                onClick={() => moveChapter(id, 1)}
              />
              <ConfirmButton
                label={t('delete', { title: titleOf(at) })}
                heading={t('confirm')}
                onConfirm={() => remove(at)}
              >
                {t('confirmHelp', { title: titleOf(at) })}
              </ConfirmButton>
            </ListItem>
          ))}
        </List>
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
          <Opener
            icon={FolderOpen}
            opens={(close) => (
              <OpenDialog onOpen={add} onOpenAll={(games) => add(...games)} onClose={close} />
            )}
          >
            {t('add.file')}
          </Opener>
        </Row>
      </Stack>
    </Dialog>
  );
}
