import { ChartSpline, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { REVIEW_NODES, type ReviewEffort } from '../../engine/review/evaluate-game.ts';
import type { Review } from '../../engine/review/review.ts';
import { changePreferences, usePreferences } from '../analysis/preferences-store.ts';
import { useCommonText } from '../i18n/common-texts.ts';
import { describeError } from '../i18n/describe-error.ts';
import { Button } from '../ui/Button.tsx';
import { Notice, ProgressBar } from '../ui/feedback.tsx';
import { Select } from '../ui/fields.tsx';
import { Card } from '../ui/Page.tsx';
import styles from './ReviewPanel.module.css';
import { useText } from './texts.ts';
import type { Reviewing } from './use-review.ts';

const EFFORTS = Object.keys(REVIEW_NODES) as ReviewEffort[];

export function ReviewProgress({ review }: { readonly review: Review }): ReactNode {
  const done = review.positions.filter(Boolean).length;
  const total = review.positions.length;
  const progress = useText()('progress', { done, total });
  return (
    <div className={styles.progress}>
      <span>{progress}</span>
      <ProgressBar value={done / total} label={progress} />
    </div>
  );
}

export function ReviewPanel({ review, running, error, start, cancel }: Reviewing): ReactNode {
  const t = useText();
  const common = useCommonText();
  const { effort } = usePreferences();
  const unfinished = review.moves.length > 0 ? 'resume' : 'start';
  return (
    <Card className={styles.panel} aria-label={t('title')}>
      {error !== undefined && <Notice tone="danger">{describeError(error)}</Notice>}
      <div className={styles.controls}>
        {running ? (
          <ReviewProgress review={review} />
        ) : (
          <Select
            hideLabel
            label={t('effort.label')}
            title={t('effort.label')}
            value={effort}
            options={EFFORTS.map((value) => ({ value, label: t(`effort.${value}`) }))}
            onChange={(value) => changePreferences({ effort: value })}
          />
        )}
        {/* One button throughout, so that it keeps the focus. */}
        <Button
          size="small"
          kind={running || review.complete ? 'secondary' : 'primary'}
          icon={running ? undefined : review.complete ? RefreshCw : ChartSpline}
          onClick={running ? cancel : start}
        >
          {running ? common('cancel') : t(review.complete ? 'again' : unfinished)}
        </Button>
      </div>
    </Card>
  );
}
