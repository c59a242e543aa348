import type { ReactNode } from 'react';
import { CLUB_TERMS } from '../../../protocol/club/terms.ts';
import { TextField } from '../../kit/ui/fields.tsx';
import { useText } from './texts/en.ts';

interface PasswordFieldProps {
  readonly label: string;
  readonly isNew?: boolean;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

export function PasswordField({ isNew, ...props }: PasswordFieldProps): ReactNode {
  const t = useText();
  return (
    <TextField
      type="password"
      required
      hint={isNew ? t('passwordHint', { count: CLUB_TERMS.shortestPassword }) : undefined}
      maxLength={CLUB_TERMS.longestPassword}
      autoComplete={isNew ? 'new-password' : 'current-password'}
      {...props}
    />
  );
}
