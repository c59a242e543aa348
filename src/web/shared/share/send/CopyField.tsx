import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../../kit/ui/Button.tsx';
import { copyText } from '../../../kit/ui/clipboard.ts';
import { TextField } from '../../../kit/ui/fields.tsx';
import styles from './share.module.css';
import { useText } from './texts/index.ts';

interface CopyFieldProps {
  readonly label: string;
  readonly value: string;
}

export function CopyField({ label, value }: CopyFieldProps): ReactNode {
  const t = useText();
  return (
    <div className={styles.copyField}>
      <TextField label={label} value={value} readOnly onFocus={({ target }) => target.select()} />
      <IconButton
        kind="secondary"
        icon={Copy}
        label={t('copyField', { field: label })}
        onClick={() => copyText(value)}
      />
    </div>
  );
}
