import { Crosshair } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeError } from '../../kit/errors/describe-error.ts';
import { EmptyState, ProgressBar } from '../../kit/ui/feedback.tsx';
import styles from './solver.module.css';
import { useText } from './texts/index.ts';
import type { Solving } from './use-solving.ts';

type Translate = ReturnType<typeof useText>;

function wordingOf(t: Translate, solving: Exclude<Solving, { status: 'idle' }>): [string, string] {
  if (solving.status === 'failed') return [t('failed'), describeError(solving.error)];
  if (solving.status === 'solved') {
    const { mateIn, keys, length } = solving.solution;
    return mateIn === null
      ? [t('noMate', { count: length }), t('noMateProof')]
      : [t('mateIn', { count: mateIn }), t('keyCount', { count: keys.length })];
  }
  const { mateIn = 1, keys = [] } = solving.progress ?? {};
  let known = mateIn > 1 ? t('ruledOut', { count: mateIn - 1 }) : '';
  if (keys.length > 0) known = t('keysSoFar', { count: keys.length, mateIn });
  return [solving.status === 'running' ? t('looking', { mateIn }) : t('stopped'), known];
}

/** How far the search has come, or what it found. */
export function Verdict({ solving }: { readonly solving: Solving }): ReactNode {
  const t = useText();
  const [headline, detail] = solving.status === 'idle' ? [] : wordingOf(t, solving);
  const progress = solving.status === 'running' ? solving.progress : undefined;
  const isMate = solving.status === 'solved' && solving.solution.mateIn !== null;
  return (
    <>
      <div role="status" data-testid="verdict">
        {headline && (
          <div className={styles.verdict} data-mate={isMate || undefined}>
            <h2>{headline}</h2>
            <p>{detail}</p>
          </div>
        )}
      </div>
      {progress && (
        <div className={styles.progress}>
          <ProgressBar value={progress.tried / progress.total} label={t('progress')} />
          <p>{t('tried', { tried: progress.tried, total: progress.total })}</p>
        </div>
      )}
      {solving.status === 'idle' && (
        <EmptyState icon={Crosshair} title={t('introTitle')}>
          {t('intro')}
        </EmptyState>
      )}
    </>
  );
}
