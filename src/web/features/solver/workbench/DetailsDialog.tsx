import { type ReactNode, useRef, useState } from 'react';
import { SIDES } from '../../../../rules/piece.ts';
import {
  diagramOf,
  MAX_CREDIT_LENGTH,
  MAX_INTENDED,
  type Problem,
} from '../../../../solver/problem/problem.ts';
import { Button } from '../../../kit/ui/Button.tsx';
import { Dialog } from '../../../kit/ui/Dialog.tsx';
import { Segmented, Select, TextField } from '../../../kit/ui/fields.tsx';
import { withBeginner } from '../restate.ts';
import styles from '../solver.module.css';
import { useText } from '../texts/en.ts';
import { Twins, type TwinsHandle } from './Twins.tsx';

interface DetailsDialogProps {
  readonly problem: Problem;
  readonly onChange: (problem: Problem) => void;
  readonly onClose: () => void;
}

const COUNTS = Array.from({ length: MAX_INTENDED }, (_, index) => ({
  value: index + 1,
  label: index + 1,
}));

/** However it is closed, what was entered is kept. */
export function DetailsDialog({ problem, onChange, onClose }: DetailsDialogProps): ReactNode {
  const t = useText();
  const [draft, setDraft] = useState(problem);
  const form = useRef<TwinsHandle>(null);
  const close = (): void => {
    const twins = form.current?.finish();
    if (!twins) return;
    onChange({ ...draft, twins });
    onClose();
  };
  return (
    <Dialog
      wide
      title={t('details.title')}
      onClose={close}
      actions={
        <Button kind="primary" onClick={close}>
          {t('details.done')}
        </Button>
      }
    >
      <div className={styles.fields}>
        {(['author', 'source'] as const).map((field) => (
          <TextField
            key={field}
            label={t(`details.${field}`)}
            maxLength={MAX_CREDIT_LENGTH}
            value={draft[field] ?? ''}
            onChange={(text) => setDraft({ ...draft, [field]: text })}
          />
        ))}
        <Segmented
          label={t('details.begins')}
          value={diagramOf(draft).turn}
          options={SIDES.map((value) => ({
            value,
            label: t(`common.side.${value}`),
            disabled: !withBeginner(draft, value),
          }))}
          onChange={(turn) => setDraft(withBeginner(draft, turn) ?? draft)}
        />
        <Select
          label={t('details.intended')}
          value={draft.intended ?? 1}
          options={COUNTS}
          onChange={(intended) => setDraft({ ...draft, intended })}
        />
      </div>
      <Twins ref={form} problem={draft} onChange={(twins) => setDraft({ ...draft, twins })} />
    </Dialog>
  );
}
