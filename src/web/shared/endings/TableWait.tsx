import type { ReactNode } from 'react';
import { describeError } from '../../kit/errors/describe-error.ts';
import { Notice, ProgressBar } from '../../kit/ui/feedback.tsx';
import { useEndingsText } from './texts/en.ts';
import type { Answer } from './use-tables.ts';

/** Stands in for an answer that has not come. */
export function TableWait({ error, progress }: Answer<unknown>): ReactNode {
  const t = useEndingsText();
  if (error !== undefined) return <Notice tone="danger">{describeError(error)}</Notice>;
  if (!progress) return null;
  return (
    <div>
      <p>{t('building')}</p>
      <ProgressBar value={progress.share} label={t('progress')} />
    </div>
  );
}
