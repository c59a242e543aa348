import { Eye, History, Puzzle } from 'lucide-react';
import type { ReactNode } from 'react';
import { VARIANT_IDS, VARIANTS } from '../../../variants/built-in.ts';
import { useStore } from '../../kit/storage/versioned.ts';
import { LinkButton } from '../../kit/ui/Button.tsx';
import { ProgressBar } from '../../kit/ui/feedback.tsx';
import { Card, Page } from '../../kit/ui/Page.tsx';
import { Trend } from '../../kit/ui/Trend.tsx';
import { reviewsStore } from '../../shared/coach/reviews-store.ts';
import { DRILLS, drillPath, drillStore } from '../../shared/teaching/training/drill-store.ts';
import { isDone, isProvisional } from '../../shared/teaching/training/puzzle-progress.ts';
import { puzzleStore } from '../../shared/teaching/training/puzzle-store.ts';
import { useTrainingText } from '../../shared/teaching/training/texts/en.ts';
import { countMistakes, RECENT_GAMES, remedyPath } from './habits.ts';
import styles from './progress.module.css';
import { useText } from './texts/en.ts';

const KINDS_SHOWN = 4;

function PuzzleCard(): ReactNode {
  const t = useText();
  const title = useTrainingText()('puzzleRating');
  const { rating, history, results, bestStreak } = useStore(puzzleStore);
  const values = history.map((tried) => tried.rating);
  if (history.length > 0) values.unshift(history[0].rating - history[0].change);
  const solved = Object.values(results).filter(isDone).length;
  return (
    <Card title={title} aria-label={title}>
      <p>
        <strong className={styles.figure}>{rating.value}</strong>{' '}
        {isProvisional(rating) && t('puzzles.provisional')}
      </p>
      <Trend values={values} label={t('puzzles.trend', { from: values[0], to: rating.value })} />
      <p>{t('puzzles.tally', { solved, bestStreak })}</p>
      <LinkButton icon={Puzzle} to="/puzzles">
        {t('puzzles.go')}
      </LinkButton>
    </Card>
  );
}

function DrillCard(): ReactNode {
  const t = useText();
  const words = useTrainingText();
  const { best } = useStore(drillStore);
  const played = VARIANT_IDS.filter((id) => DRILLS.some((drill) => drillPath(id, drill) in best));
  return (
    <Card title={words('drills')} aria-label={words('drills')}>
      {played.length === 0 && <p>{t('drills.none')}</p>}
      {played.map((variant) => (
        <table key={variant} className={styles.table}>
          <caption>{t('drills.best', { game: VARIANTS[variant].name })}</caption>
          <tbody>
            {DRILLS.map((drill) => (
              <tr key={drill}>
                <th scope="row">
                  <a href={`#${drillPath(variant, drill)}`}>{words(`drill.${drill}`)}</a>
                </th>
                <td>{best[drillPath(variant, drill)] ?? '–'}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
      <LinkButton icon={Eye} to="/drills">
        {t('drills.go')}
      </LinkButton>
    </Card>
  );
}

function AccuracyCard(): ReactNode {
  const t = useText();
  const values = useStore(reviewsStore).map(({ accuracy }) => accuracy);
  const recent = values.slice(-RECENT_GAMES);
  const mean = Math.round(recent.reduce((sum, value) => sum + value, 0) / recent.length);
  const [from, to] = [values[0], values[values.length - 1]].map(Math.round);
  return (
    <Card title={t('accuracy.title')} aria-label={t('accuracy.title')}>
      {recent.length === 0 ? (
        <p>{t('accuracy.none')}</p>
      ) : (
        <p>
          <strong className={styles.figure}>{mean}%</strong>{' '}
          {t('accuracy.mean', { count: recent.length })}
        </p>
      )}
      <Trend values={values} unit="%" label={t('accuracy.trend', { from, to })} />
      <LinkButton icon={History} to="/games">
        {t('accuracy.go')}
      </LinkButton>
    </Card>
  );
}

function MistakeCard(): ReactNode {
  const t = useText();
  const reviews = useStore(reviewsStore).slice(-RECENT_GAMES);
  const counts = countMistakes(reviews);
  const [commonest] = counts;
  return (
    <Card title={t('mistakes.title')} aria-label={t('mistakes.title')}>
      {commonest ? (
        <>
          <strong className={styles.habit}>{t(`kind.${commonest.kind}`)}</strong>
          <table className={styles.table}>
            <tbody>
              {counts.slice(0, KINDS_SHOWN).map(({ kind, count }) => (
                <tr key={kind}>
                  <th scope="row">{t(`kind.${kind}`)}</th>
                  <td className={styles.bar}>
                    <ProgressBar value={count / commonest.count} label={t(`kind.${kind}`)} />
                  </td>
                  <td>{count}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <LinkButton icon={Puzzle} to={remedyPath(reviews, commonest.kind)}>
            {t('mistakes.go')}
          </LinkButton>
        </>
      ) : (
        <p>{t('mistakes.none')}</p>
      )}
    </Card>
  );
}

export default function ProgressScreen(): ReactNode {
  const t = useText();
  return (
    <Page title={useTrainingText()('yourProgress')} lead={t('lead')}>
      <div className={styles.cards}>
        <PuzzleCard />
        <DrillCard />
        <AccuracyCard />
        <MistakeCard />
      </div>
    </Page>
  );
}
