import type { ReactNode } from 'react';
import { ErrorNotice, ProgressBar } from '../../kit/ui/feedback.tsx';
import { useEndingsText } from './texts/en.ts';
import type { Answer } from './use-tables.ts';

/** Stands in for an answer that has not come. */
export function TableWait({ error, progress }: Answer<unknown>): ReactNode {
  const t = useEndingsText();
  if (error !== undefined) return <ErrorNotice error={error} />;
  if (!progress) return null;
  return (
    <div>
      <p>{t('building')}</p>
      <ProgressBar value={progress.share} label={t('progress')} />
    </div>
  );
}
