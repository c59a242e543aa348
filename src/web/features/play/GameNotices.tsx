import { lazy, type ReactNode, Suspense } from 'react';
import type { Snapshot } from '../../../game/snapshot.ts';
import { withTexts } from '../../kit/i18n/language.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { Notice } from '../../kit/ui/feedback.tsx';
import { GameOver } from '../../shared/game/GameOver.tsx';
import { homeSide, opponentIn, outcomeOf } from '../../shared/saved-games/saved-game.ts';
import type { LocalGame } from './local-game.ts';
import { isDrawnQueenEnding } from './lone-queen.ts';
import styles from './PlayScreen.module.css';
import { useText } from './texts/en.ts';

const CoachPanel = lazy(() => withTexts(import('./coach/CoachPanel.tsx')));
const NextSteps = lazy(() => withTexts(import('./NextSteps.tsx')));

interface GameNoticesProps {
  readonly local: LocalGame;
  readonly snapshot: Snapshot;
}

/** The result, and whatever else the player should know about the game. */
export function GameNotices({ local, snapshot }: GameNoticesProps): ReactNode {
  const t = useText();
  const { saved } = local;
  const outcome = outcomeOf(saved);
  return (
    <>
      <GameOver
        outcome={outcome}
        side={saved.computer && homeSide(saved)}
        opponent={opponentIn(saved)?.name}
      >
        <Suspense>
          <NextSteps local={local} />
        </Suspense>
      </GameOver>
      {(local.isCoached || local.advice) && (
        <div className={styles.coach}>
          <Suspense>
            <CoachPanel local={local} />
          </Suspense>
        </div>
      )}
      {local.computer.failure !== undefined && (
        <Notice
          tone="danger"
          actions={
            local.isComputersTurn && (
              <Button size="small" onClick={local.prompt}>
                {t('common.retry')}
              </Button>
            )
          }
        >
          {t('engineFailed')}
        </Notice>
      )}
      {!outcome && isDrawnQueenEnding(snapshot) && <Notice>{t('loneQueen')}</Notice>}
    </>
  );
}
