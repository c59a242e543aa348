import type { ReactNode } from 'react';
import { describeError } from '../../../kit/errors/describe-error.ts';
import { DeadEnd } from '../../../kit/ui/feedback.tsx';
import { useText } from './texts/en.ts';

interface LinkErrorProps {
  readonly error: unknown;
  /** The screen that the link was for. */
  readonly back: string;
}

/** Shown in place of a board, which could be taken for what the link held. */
export function LinkError({ error, back }: LinkErrorProps): ReactNode {
  const t = useText();
  return (
    <DeadEnd title={t('badLink')} to={back} way={t('withoutLink')}>
      {describeError(error)}
    </DeadEnd>
  );
}
