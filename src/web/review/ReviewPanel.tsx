import { ChartSpline, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { REVIEW_NODES, type ReviewEffort } from '../../engine/review/evaluate-game.ts';
import { JUDGEMENT_NAGS, JUDGEMENTS, type Judgement } from '../../engine/review/judgement.ts';
import type { Review } from '../../engine/review/review.ts';
import type { Game } from '../../game/game.ts';
import type { GameNode } from '../../game/tree.ts';
import { SIDES, type Side } from '../../rules/piece.ts';
import { changePreferences, usePreferences } from '../analysis/preferences-store.ts';
import { useCommonText } from '../i18n/common-texts.ts';
import { describeError } from '../i18n/describe-error.ts';
import { knownTag } from '../share/game-names.ts';
import { Button } from '../ui/Button.tsx';
import { classes } from '../ui/classes.ts';
import { Notice, ProgressBar } from '../ui/feedback.tsx';
import { Select } from '../ui/fields.tsx';
import { Card } from '../ui/Page.tsx';
import styles from './ReviewPanel.module.css';
import { useText } from './texts.ts';
import tones from './tones.module.css';
import type { Reviewing } from './use-review.ts';

const EFFORTS = Object.keys(REVIEW_NODES) as ReviewEffort[];

interface SummaryProps {
  readonly game: Game;
  readonly review: Review;
  readonly onGoTo: (node: GameNode) => void;
}

function SideSummary({ game, review, onGoTo, side }: SummaryProps & { side: Side }): ReactNode {
  const t = useText();
  const common = useCommonText();
  const sideName = common(`side.${side}`);
  const { accuracy } = review[side];
  const goToNext = (wanted: Judgement): void => {
    const nodes = review.moves
      .filter(({ node, judgement }) => judgement === wanted && node.move.side === side)
      .map(({ node }) => node);
    onGoTo(nodes.find(({ ply }) => ply > game.current.ply) ?? nodes[0]);
  };
  return (
    <section className={styles.side} aria-label={sideName}>
      <h2 data-side={side}>{knownTag(game, side === 'white' ? 'White' : 'Black') ?? sideName}</h2>
      <p>
        <strong>{accuracy === undefined ? '–' : `${accuracy.toFixed(0)}%`}</strong> {t('accuracy')}
      </p>
      {JUDGEMENTS.map((judgement) => (
        <button
          key={judgement}
          type="button"
          className={classes(styles.count, tones.toned)}
          data-glyph={JUDGEMENT_NAGS[judgement]}
          title={t('next')}
          disabled={review[side][judgement] === 0}
          onClick={() => goToNext(judgement)}
        >
          {t(judgement, { count: review[side][judgement] })}
        </button>
      ))}
    </section>
  );
}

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

export function ReviewPanel(props: SummaryProps & Reviewing): ReactNode {
  const { review, running, error, start, cancel } = props;
  const t = useText();
  const common = useCommonText();
  const { effort } = usePreferences();
  const unfinished = review.moves.length > 0 ? 'resume' : 'start';
  return (
    <Card className={styles.panel} aria-label={t('title')}>
      {review.complete && !running && (
        <div className={styles.sides}>
          {SIDES.map((side) => (
            <SideSummary key={side} side={side} {...props} />
          ))}
        </div>
      )}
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
