import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Game } from '../../../game/game.ts';
import { resolveVariant } from '../../../notation/rule-file/define.ts';
import type { Variant } from '../../../rules/variant.ts';
import { formatDateAndTime } from '../../kit/i18n/dates.ts';
import { useCommonText } from '../../kit/i18n/texts/en.ts';
import { navigate } from '../../kit/navigation/router.ts';
import { useRecords } from '../../kit/storage/records.ts';
import { Button, IconButton } from '../../kit/ui/Button.tsx';
import { ConfirmDialog, Dialog } from '../../kit/ui/Dialog.tsx';
import { Stack } from '../../kit/ui/Page.tsx';
import { RuleSetPicker } from '../../shared/rule-sets/RuleSetPicker.tsx';
import { showGame, studyPath } from '../../shared/studies/open-study.ts';
import {
  deleteRecord,
  type StudyRecord,
  studyStore,
  UNEDITED_KEPT,
} from '../../shared/studies/study-store.ts';
import styles from './LibraryDialog.module.css';
import { useText } from './texts/en.ts';

interface LibraryDialogProps {
  readonly currentId: string;
  readonly currentRules: Variant;
  readonly onClose: () => void;
}

function isWorthListing({ edited, plies, pgn }: StudyRecord): boolean {
  return edited || plies > 0 || /\[(FEN|VariantRules) /.test(pgn);
}

export function LibraryDialog({ currentId, currentRules, onClose }: LibraryDialogProps): ReactNode {
  const t = useText();
  const common = useCommonText();
  const records = useRecords(studyStore).filter(isWorthListing);
  const [rules, setRules] = useState(currentRules);
  const [doomed, setDoomed] = useState<StudyRecord>();
  const titleOf = (record?: StudyRecord): string => record?.title ?? t('library.untitled');
  const factsOf = ({ id, variant, plies, seenAt }: StudyRecord): string[] => [
    resolveVariant(variant).name,
    t('library.moves', { count: Math.ceil(plies / 2) }),
    id === currentId ? t('library.current') : formatDateAndTime(seenAt),
  ];
  const remove = ({ id, variant }: StudyRecord): void => {
    deleteRecord(id);
    if (id === currentId) showGame(new Game(resolveVariant(variant)));
  };

  return (
    <>
      <Dialog wide open title={t('library.title')} onClose={onClose}>
        <Stack>
          <h3>{t('library.new')}</h3>
          <div className={styles.fresh}>
            <RuleSetPicker hideLabel value={rules} onChange={setRules} />
            <Button icon={Plus} onClick={() => showGame(new Game(rules))}>
              {t('library.start')}
            </Button>
          </div>
        </Stack>
        <Stack>
          <h3>{t('library.saved')}</h3>
          {records.length === 0 && <p>{t('library.empty')}</p>}
          <ul className={styles.records}>
            {records.map((record) => (
              <li key={record.id}>
                <button
                  type="button"
                  className={styles.record}
                  aria-current={record.id === currentId || undefined}
                  onClick={() => {
                    onClose();
                    navigate(studyPath(record.id));
                  }}
                >
                  <strong>{titleOf(record)}</strong>
                  <span>{factsOf(record).join(' · ')}</span>
                </button>
                <IconButton
                  icon={Trash2}
                  label={t('library.delete', { title: titleOf(record) })}
                  onClick={() => setDoomed(record)}
                />
              </li>
            ))}
          </ul>
          <p className={styles.note}>{t('library.kept', { count: UNEDITED_KEPT })}</p>
        </Stack>
      </Dialog>
      <ConfirmDialog
        danger
        open={doomed !== undefined}
        title={t('library.confirm')}
        confirmLabel={common('delete')}
        onClose={() => setDoomed(undefined)}
        onConfirm={() => doomed && remove(doomed)}
      >
        <p>{t('library.confirmHelp', { title: titleOf(doomed) })}</p>
      </ConfirmDialog>
    </>
  );
}
