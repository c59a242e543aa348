import type { ReactNode } from 'react';
import type { VariantRating } from '../../../protocol/club/ratings.ts';
import { VARIANTS } from '../../../variants/built-in.ts';
import { formatDate } from '../../kit/i18n/dates.ts';
import { Card } from '../../kit/ui/Page.tsx';
import { Trend } from '../../kit/ui/Trend.tsx';
import styles from './players.module.css';
import { describeRating } from './ratings.ts';
import { useText } from './texts/en.ts';

/** One point for each game, evenly spaced. */
function History({ history }: Pick<VariantRating, 'history'>): ReactNode {
  const t = useText();
  const [first, last] = [history[0], history[history.length - 1]];
  return (
    <figure className={styles.history}>
      <Trend
        values={history.map(({ rating }) => rating)}
        label={t('history', { first: first.rating, last: last.rating })}
      />
      <figcaption className="note">
        {formatDate(first.date)} – {formatDate(last.date)}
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
