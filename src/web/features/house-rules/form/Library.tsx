import type { ReactNode } from 'react';
import { defineVariant } from '../../../../notation/rule-file/define.ts';
import type { RuleFile } from '../../../../rules/rule-file.ts';
import { definitionOf, VARIANTS } from '../../../../variants/built-in.ts';
import { formatDateAndTime } from '../../../kit/i18n/dates.ts';
import { useRecords } from '../../../kit/storage/records.ts';
import { ConfirmButton } from '../../../kit/ui/Dialog.tsx';
import { List, ListItem } from '../../../kit/ui/List.tsx';
import { Card } from '../../../kit/ui/Page.tsx';
import { presetVariants } from '../../../shared/rule-sets/presets.ts';
import { rulesStore } from '../../../shared/rule-sets/rules-store.ts';
import { unsavedDraftsStore } from '../draft/draft-store.ts';
import { useText } from '../texts/en.ts';
import { open, openDraft, useWork } from '../work.ts';
import styles from './form.module.css';

interface RulesProps {
  readonly file: RuleFile;
  readonly note?: string;
  readonly onOpen: () => void;
  readonly onDelete?: () => void;
}

function Rules({ file: { name, board }, note, onOpen, onDelete }: RulesProps): ReactNode {
  const t = useText();
  const size = [board.files, board.ranks, board.levels].join('×');
  return (
    <ListItem title={<bdi>{name}</bdi>} notes={[note]} tag={size} onClick={onOpen}>
      {onDelete && (
        <ConfirmButton size="small" label={t('deleteNamed', { name })} onConfirm={onDelete}>
          {t('deleteHelp')}
        </ConfirmButton>
      )}
    </ListItem>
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
          <List>
            {unsaved.map(({ id, changedAt, draft }) => (
              <Rules
                key={id}
                file={draft}
                note={formatDateAndTime(changedAt)}
                onOpen={() => openDraft({ draft, draftId: id })}
                onDelete={() => unsavedDraftsStore.delete(id)}
              />
            ))}
          </List>
        </Card>
      )}
      <Card className={styles.form} title={t('startFrom')}>
        <List>
          {saved.map(({ id, file }) => (
            <Rules
              key={id}
              file={file}
              onOpen={() => open(defineVariant(file))}
              onDelete={() => rulesStore.delete(id)}
            />
          ))}
          {[...Object.values(VARIANTS), ...presetVariants()].map((variant) => (
            <Rules key={variant.id} file={definitionOf(variant)} onOpen={() => open(variant)} />
          ))}
        </List>
      </Card>
    </>
  );
}
