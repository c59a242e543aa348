import type { ReactNode } from 'react';
import type { Game } from '../../../../game/game.ts';
import { knownTag } from '../../../../game/title.ts';
import type { GameNode } from '../../../../game/tree.ts';
import { JUDGEMENT_NAGS, JUDGEMENTS, type Judgement } from '../../../../review/judgement.ts';
import type { Review } from '../../../../review/review.ts';
import { SIDES, type Side } from '../../../../rules/piece.ts';
import { classes } from '../../../kit/ui/classes.ts';
import { Card } from '../../../kit/ui/Page.tsx';
import { EvaluationGraph } from './EvaluationGraph.tsx';
import styles from './ReviewChart.module.css';
import { useText } from './texts/en.ts';
import tones from './tones.module.css';

interface ReviewChartProps {
  readonly game: Game;
  readonly review: Review;
  readonly onGoTo: (node: GameNode) => void;
}

function SideSummary({ game, review, onGoTo, side }: ReviewChartProps & { side: Side }): ReactNode {
  const t = useText();
  const sideName = t(`common.side.${side}`);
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
        <strong>{accuracy === undefined ? '–' : `${accuracy.toFixed(0)}%`}</strong>{' '}
        <span>{t('accuracy')}</span>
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

/** The graph, and beside it, once every move is judged, how each side played. */
export function ReviewChart(props: ReviewChartProps): ReactNode {
  return (
    <div className={styles.chart}>
      <EvaluationGraph {...props} />
      {props.review.complete && (
        <Card className={styles.sides}>
          {SIDES.map((side) => (
            <SideSummary key={side} side={side} {...props} />
          ))}
        </Card>
      )}
    </div>
  );
}
