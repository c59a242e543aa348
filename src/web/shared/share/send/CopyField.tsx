import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../kit/ui/Button.tsx';
import { copyText } from '../../../kit/ui/clipboard.ts';
import { TextArea, TextField } from '../../../kit/ui/fields.tsx';
import styles from './share.module.css';
import { useText } from './texts/en.ts';

interface CopyFieldProps {
  readonly label: string;
  readonly value: string;
  /** For a value with line breaks. */
  readonly lines?: number;
}

export function CopyField({ label, value, lines }: CopyFieldProps): ReactNode {
  const t = useText();
  const onFocus = ({ target }: { target: { select(): void } }): void => target.select();
  const field = { label, value, readOnly: true, onFocus };
  return (
    <div className={styles.copyField}>
      {lines ? <TextArea {...field} rows={lines} /> : <TextField {...field} />}
      <Button
        kind="secondary"
        icon={Copy}
        label={t('copyField', { field: label })}
        onClick={() => copyText(value)}
      />
    </div>
  );
}
