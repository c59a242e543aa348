import type { ReactNode } from 'react';
import type { Fairness } from '../../../../match/standing.ts';
import type { Variant } from '../../../../rules/variant.ts';
import { Button } from '../../../kit/ui/Button.tsx';
import { Dialog } from '../../../kit/ui/Dialog.tsx';
import { ErrorNotice, Notice, ProgressBar } from '../../../kit/ui/feedback.tsx';
import { useText } from '../texts/en.ts';
import styles from './fairness.module.css';
import { GAMES, useFairness } from './use-fairness.ts';

/** Fewer games say nothing, whatever their interval. */
const GAMES_FOR_A_VERDICT = 10;

const percent = (share: number): number => Math.round(100 * share);

function verdictOf({ games, white }: Fairness): 'tooFew' | 'white' | 'black' | 'level' {
  if (games < GAMES_FOR_A_VERDICT) return 'tooFew';
  if (white.low > 0.5) return 'white';
  return white.high < 0.5 ? 'black' : 'level';
}

function Figures({ result }: { readonly result: Fairness }): ReactNode {
  const t = useText();
  const { white, draws, moves } = result;
  const [score, low, high] = [white.score, white.low, white.high].map(percent);
  return (
    <>
      <div className={styles.scale} aria-hidden>
        <span className={styles.interval} style={{ left: `${low}%`, width: `${high - low}%` }} />
        <span className={styles.score} style={{ left: `${score}%` }} />
      </div>
      <dl className={styles.figures}>
        <dt>{t('fair.score')}</dt>
        <dd>{t('fair.interval', { score, low, high })}</dd>
        <dt>{t('fair.draws')}</dt>
        <dd>{t('fair.percent', { share: percent(draws) })}</dd>
        <dt>{t('fair.length')}</dt>
        <dd>{t('fair.moves', { count: Math.max(1, Math.round(moves)) })}</dd>
      </dl>
    </>
  );
}

export function FairnessDialog({
  variant,
  onClose,
}: {
  readonly variant: Variant;
  readonly onClose: () => void;
}): ReactNode {
  const t = useText();
  const { result, error, isRunning, stop } = useFairness(variant);
  const games = result?.games ?? 0;
  return (
    <Dialog
      title={t('fair.title')}
      onClose={onClose}
      actions={
        <Button onClick={isRunning ? stop : onClose}>
          {isRunning ? t('fair.stop') : t('common.close')}
        </Button>
      }
    >
      <p className="muted">{t('fair.method')}</p>
      {isRunning && <ProgressBar value={games / GAMES} label={t('fair.progress')} />}
      <p>{t('fair.games', { count: games })}</p>
      {result && <Figures result={result} />}
      <ErrorNotice error={error} />
      {!isRunning && result && <Notice>{t(`fair.verdict.${verdictOf(result)}`)}</Notice>}
    </Dialog>
  );
}
