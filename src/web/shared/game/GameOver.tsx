import { Trophy } from 'lucide-react';
import { type CSSProperties, type ReactNode, useEffect, useState } from 'react';
import type { Outcome } from '../../../rules/outcome.ts';
import type { Side } from '../../../rules/piece.ts';
import { playSound } from '../../kit/sound/sound.ts';
import { announce } from '../../kit/ui/announce.tsx';
import { Card } from '../../kit/ui/Page.tsx';
import styles from './GameOver.module.css';
import { describeOutcome, type OutcomeText } from './outcome.ts';
import { useText } from './texts/en.ts';

const SCRAPS = Array.from({ length: 28 }, (_, index) => ({ '--n': index }) as CSSProperties);

interface GameOverProps {
  /** Render this during the game too: it sounds and announces the end when the outcome arrives. */
  readonly outcome: Outcome | undefined;
  /** The user's, if they play one side only. */
  readonly side?: Side;
  /** The other side's name. */
  readonly opponent?: string;
  /** In place of the outcome's own. */
  readonly words?: OutcomeText;
  /** What to do next. */
  readonly children?: ReactNode;
}

export function GameOver({
  outcome,
  words: given,
  side,
  opponent,
  children,
}: GameOverProps): ReactNode {
  const t = useText();
  // A game that was over when it was opened is not announced or celebrated again.
  const [wasOver] = useState(outcome !== undefined);
  const isWon = side !== undefined && outcome?.winner === side;
  const words = outcome && (given ?? describeOutcome(outcome, isWon ? opponent : undefined));
  const headline = isWon ? t('youWon') : words?.headline;
  const news = words && !wasOver && `${headline}${isWon ? '' : '.'} ${words.reason}.`;
  useEffect(() => {
    if (!news) return;
    playSound(isWon ? 'success' : 'end');
    announce(news);
  }, [news, isWon]);
  if (!words) return null;
  return (
    <>
      <Card className={styles.over} data-testid="game-over" data-won={isWon}>
        <div className={styles.result}>
          <span className={styles.score}>
            {isWon ? <Trophy aria-hidden size="1.2em" /> : words.score}
          </span>
          <div>
            <h2>{headline}</h2>
            <p>{words.reason}</p>
          </div>
        </div>
        {children}
      </Card>
      {isWon && news && (
        <div className={styles.confetti} aria-hidden>
          {SCRAPS.map((style) => (
            <i key={Object.values(style)[0]} style={style} />
          ))}
        </div>
      )}
    </>
  );
}
