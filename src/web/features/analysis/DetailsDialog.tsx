import { type ReactNode, useState } from 'react';
import { gameResult } from '../../../game/pgn/ending.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { Dialog } from '../../kit/ui/Dialog.tsx';
import { Select, TextField } from '../../kit/ui/fields.tsx';
import { setResult } from '../../shared/studies/endings.ts';
import type { Study } from '../../shared/studies/study.ts';
import { useText } from './texts/en.ts';

const LONGEST_VALUE = 255;
const RESULTS = [
  ['*', 'open'],
  ['1-0', 'white'],
  ['0-1', 'black'],
  ['1/2-1/2', 'draw'],
] as const;

interface DetailsDialogProps {
  readonly study: Study;
  readonly onClose: () => void;
}

/** The tags that name a game. They take effect as they are typed. */
export function DetailsDialog({ study, onClose }: DetailsDialogProps): ReactNode {
  const t = useText();
  const [values, setValues] = useState(() => new Map(study.game.tags));
  const labels = {
    Event: t('details.event'),
    White: t('common.side.white'),
    Black: t('common.side.black'),
    Date: t('details.date'),
  };
  const change = (tag: string, value: string): void => {
    setValues(new Map(values).set(tag, value));
    study.edit(({ tags }) => (value.trim() ? tags.set(tag, value.trim()) : tags.delete(tag)));
  };
  return (
    <Dialog
      title={t('details.title')}
      onClose={onClose}
      actions={
        <Button kind="primary" onClick={onClose}>
          {t('details.done')}
        </Button>
      }
    >
      {Object.entries(labels).map(([tag, label]) => (
        <TextField
          key={tag}
          label={label}
          placeholder={tag === 'Date' ? t('details.dateForm') : undefined}
          maxLength={LONGEST_VALUE}
          value={values.get(tag) ?? ''}
          onChange={(value) => change(tag, value)}
        />
      ))}
      <Select
        label={t('details.result')}
        value={gameResult(study.game)}
        options={RESULTS.map(([value, name]) => ({ value, label: t(`details.results.${name}`) }))}
        onChange={(result) => study.edit((game) => setResult(game, result))}
      />
    </Dialog>
  );
}
