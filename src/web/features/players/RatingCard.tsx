import type { ReactNode } from 'react';
import type { VariantRating } from '../../../protocol/club/ratings.ts';
import { VARIANTS } from '../../../variants/built-in.ts';
import { formatDate } from '../../kit/i18n/dates.ts';
import { Card } from '../../kit/ui/Page.tsx';
import styles from './players.module.css';
import { describeRating } from './ratings.ts';
import { useText } from './texts/en.ts';

const [WIDTH, HEIGHT] = [600, 120];
const STEP = 50;

/** One point for each game, evenly spaced, between round ratings. */
function History({ history }: Pick<VariantRating, 'history'>): ReactNode {
  const t = useText();
  const ratings = history.map(({ rating }) => rating);
  const low = Math.ceil(Math.min(...ratings) / STEP - 1) * STEP;
  const high = Math.floor(Math.max(...ratings) / STEP + 1) * STEP;
  const last = ratings.length - 1;
  const heightOf = (rating: number): number => (HEIGHT * (high - rating)) / (high - low);
  const points = ratings.map((rating, game) => `${(WIDTH * game) / last},${heightOf(rating)}`);
  return (
    <figure className={styles.history}>
      <div aria-hidden className={styles.scale}>
        <span>{high}</span>
        <span>{low}</span>
      </div>
      <svg
        role="img"
        aria-label={t('history', { first: ratings[0], last: ratings[last] })}
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        preserveAspectRatio="none"
      >
        <polygon points={`0,${HEIGHT} ${points.join(' ')} ${WIDTH},${HEIGHT}`} />
        <polyline points={points.join(' ')} />
      </svg>
      <figcaption>
        <span>{formatDate(history[0].date)}</span>
        <span>{formatDate(history[last].date)}</span>
      </figcaption>
    </figure>
  );
}

export function RatingCard({ rating }: { readonly rating: VariantRating }): ReactNode {
  const t = useText();
  const { name } = VARIANTS[rating.variant];
  return (
    <Card title={name} aria-label={name}>
      <p>
        <strong className={styles.rating}>{describeRating(rating)}</strong>{' '}
        <span className="muted">
          ± {2 * rating.deviation} · {t('ratedGames', { count: rating.games })}
        </span>
      </p>
      {rating.history.length > 1 && <History history={rating.history} />}
    </Card>
  );
}
