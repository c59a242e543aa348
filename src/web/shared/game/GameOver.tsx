import { type ReactNode, useEffect, useRef } from 'react';
import type { Outcome } from '../../../rules/outcome.ts';
import { useLanguage } from '../../kit/i18n/language.ts';
import { playSound } from '../../kit/sound/sound.ts';
import { announce } from '../../kit/ui/announce.tsx';
import { Card, Row } from '../../kit/ui/Page.tsx';
import styles from './GameOver.module.css';
import { describeOutcome } from './outcome.ts';

interface GameOverProps {
  /** Render this during the game too: it sounds and announces the end when the outcome arrives. */
  readonly outcome: Outcome | undefined;
  /** What to do next, as buttons. */
  readonly children?: ReactNode;
}

export function GameOver({ outcome, children }: GameOverProps): ReactNode {
  useLanguage();
  const words = outcome && describeOutcome(outcome);
  const wasOver = useRef(outcome !== undefined);
  useEffect(() => {
    if (words && !wasOver.current) {
      playSound('end');
      announce(`${words.headline}. ${words.reason}.`);
    }
    wasOver.current = words !== undefined;
  });
  if (!words) return null;
  return (
    <Card className={styles.over} data-testid="game-over">
      <div className={styles.result}>
        <span className={styles.score}>{words.score}</span>
        <div>
          <h2>{words.headline}</h2>
          <p>{words.reason}</p>
        </div>
      </div>
      {children && (
        <Row fill className={styles.next}>
          {children}
        </Row>
      )}
    </Card>
  );
}
