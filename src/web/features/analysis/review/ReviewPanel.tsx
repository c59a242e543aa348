import { ChartSpline, RefreshCw, Repeat2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { REVIEW_NODES, type ReviewEffort } from '../../../../review/evaluate-game.ts';
import type { Review } from '../../../../review/review.ts';
import { Button } from '../../../kit/ui/Button.tsx';
import { ErrorNotice, ProgressBar } from '../../../kit/ui/feedback.tsx';
import { optionsOf, Select } from '../../../kit/ui/fields.tsx';
import { Card } from '../../../kit/ui/Page.tsx';
import { changePreferences, usePreferences } from '../preferences-store.ts';
import styles from './ReviewPanel.module.css';
import { useText } from './texts/en.ts';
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

interface ReviewPanelProps extends Reviewing {
  /** Undefined if the player has no mistakes to retry. */
  readonly onRetry: (() => void) | undefined;
}

export function ReviewPanel(props: ReviewPanelProps): ReactNode {
  const { review, running, error, start, cancel, onRetry } = props;
  const t = useText();
  const { effort } = usePreferences();
  const unfinished = review.moves.length > 0 ? 'resume' : 'start';
  return (
    <Card className={styles.panel} aria-label={t('title')}>
      <ErrorNotice error={error} />
      {!running && onRetry && (
        <Button size="small" kind="primary" icon={Repeat2} onClick={onRetry}>
          {t('retry.start')}
        </Button>
      )}
      <div className={styles.controls}>
        {running ? (
          <ReviewProgress review={review} />
        ) : (
          <Select
            hideLabel
            label={t('effort.label')}
            title={t('effort.label')}
            value={effort}
            options={optionsOf(EFFORTS, (value) => t(`effort.${value}`))}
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
          {running ? t('common.cancel') : t(review.complete ? 'again' : unfinished)}
        </Button>
      </div>
    </Card>
  );
}
