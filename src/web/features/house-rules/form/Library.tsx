import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { defineVariant } from '../../../../notation/rule-file/define.ts';
import type { RuleFile } from '../../../../rules/rule-file.ts';
import { definitionOf, VARIANTS } from '../../../../variants/built-in.ts';
import { formatDateAndTime } from '../../../kit/i18n/dates.ts';
import { useCommonText } from '../../../kit/i18n/texts/en.ts';
import { useRecords } from '../../../kit/storage/records.ts';
import { IconButton } from '../../../kit/ui/Button.tsx';
import { ConfirmDialog } from '../../../kit/ui/Dialog.tsx';
import { Card } from '../../../kit/ui/Page.tsx';
import { presetVariants } from '../../../shared/rule-sets/presets.ts';
import { rulesStore } from '../../../shared/rule-sets/rules-store.ts';
import { unsavedDraftsStore } from '../draft/draft-store.ts';
import { useText } from '../texts/en.ts';
import { open, openDraft, useWork } from '../work.ts';
import styles from './form.module.css';

interface EntryProps {
  readonly file: RuleFile;
  /** Shown in place of the board's size. */
  readonly note?: string;
  readonly onOpen: () => void;
  readonly onDelete?: () => void;
}

function Entry({ file: { name, board }, note, onOpen, onDelete }: EntryProps): ReactNode {
  const t = useText();
  const common = useCommonText();
  const [isAsking, setAsking] = useState(false);
  return (
    <li>
      <button type="button" className={styles.entry} onClick={onOpen}>
        <bdi>{name}</bdi>
        <span>{note ?? [board.files, board.ranks, board.levels].join('×')}</span>
      </button>
      {onDelete && (
        <>
          <IconButton
            size="small"
            icon={Trash2}
            label={t('deleteNamed', { name })}
            onClick={() => setAsking(true)}
          />
          <ConfirmDialog
            open={isAsking}
            danger
            title={t('deleteNamed', { name })}
            confirmLabel={common('delete')}
            onClose={() => setAsking(false)}
            onConfirm={onDelete}
          >
            <p>{t('deleteHelp')}</p>
          </ConfirmDialog>
        </>
      )}
    </li>
  );
}

export function Library(): ReactNode {
  const t = useText();
  const { draftId } = useWork();
  const saved = useRecords(rulesStore);
  const unsaved = useRecords(unsavedDraftsStore).filter(({ id }) => id !== draftId);
  return (
    <>
      {unsaved.length > 0 && (
        <Card className={styles.form} title={t('unsaved')}>
          <ul className={styles.library}>
            {unsaved.map(({ id, changedAt, draft }) => (
              <Entry
                key={id}
                file={draft}
                note={formatDateAndTime(changedAt)}
                onOpen={() => openDraft({ draft, draftId: id })}
                onDelete={() => unsavedDraftsStore.delete(id)}
              />
            ))}
          </ul>
        </Card>
      )}
      <Card className={styles.form} title={t('startFrom')}>
        <ul className={styles.library}>
          {saved.map(({ id, file }) => (
            <Entry
              key={id}
              file={file}
              onOpen={() => open(defineVariant(file))}
              onDelete={() => rulesStore.delete(id)}
            />
          ))}
          {[...Object.values(VARIANTS), ...presetVariants()].map((variant) => (
            <Entry key={variant.id} file={definitionOf(variant)} onOpen={() => open(variant)} />
          ))}
        </ul>
      </Card>
    </>
  );
}
