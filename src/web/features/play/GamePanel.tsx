import { BookOpen, ChartSpline, Plus, Repeat } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Snapshot } from '../../../game/snapshot.ts';
import { useCommonText } from '../../kit/i18n/texts/index.ts';
import { navigate } from '../../kit/navigation/router.ts';
import { Button, LinkButton } from '../../kit/ui/Button.tsx';
import { Notice } from '../../kit/ui/feedback.tsx';
import { Card } from '../../kit/ui/Page.tsx';
import { GameOver } from '../../shared/game/GameOver.tsx';
import { MoveList } from '../../shared/game/MoveList.tsx';
import { StepButtons } from '../../shared/game/StepButtons.tsx';
import { outcomeOf, reviewPath, startRematch } from '../../shared/saved-games/saved-game.ts';
import { describeControl } from '../../shared/saved-games/summary.ts';
import { GameActions } from './GameActions.tsx';
import type { LocalGame } from './local-game.ts';
import { isDrawnQueenEnding } from './lone-queen.ts';
import styles from './PlayScreen.module.css';
import { useText } from './texts/index.ts';

interface GamePanelProps {
  readonly local: LocalGame;
  readonly snapshot: Snapshot;
  readonly onHint: () => void;
  /** Buttons for the head of the panel. */
  readonly children?: ReactNode;
}

function Status({ local }: Pick<GamePanelProps, 'local'>): ReactNode {
  const t = useText();
  const common = useCommonText();
  const { game, saved, tip, turn } = local;
  if (saved.outcome) return null;
  if (game.current !== tip) {
    return (
      <button
        type="button"
        className={styles.back}
        title={t('browsing')}
        onClick={() => local.goTo(tip)}
      >
        {t('backToGame')}
      </button>
    );
  }
  const againstComputer = t(local.isComputersTurn ? 'waiting' : 'yourTurn');
  const status = saved.computer ? againstComputer : t('toMove', { side: common(`side.${turn}`) });
  return <p data-check={game.inCheck()}>{game.inCheck() ? t('check', { status }) : status}</p>;
}

export function GamePanel({ local, snapshot, onHint, children }: GamePanelProps): ReactNode {
  const t = useText();
  const common = useCommonText();
  const { game, saved } = local;
  const outcome = outcomeOf(saved);
  return (
    <>
      <GameOver outcome={outcome}>
        {outcome && saved.ply > 0 && (
          <LinkButton
            kind="primary"
            icon={ChartSpline}
            className={styles.review}
            to={reviewPath(saved, game)}
          >
            {t('review')}
          </LinkButton>
        )}
        <Button icon={Repeat} onClick={() => navigate(`/play/${startRematch(saved).id}`)}>
          {t('rematch')}
        </Button>
        <LinkButton icon={Plus} to="/">
          {t('newGame')}
        </LinkButton>
      </GameOver>
      {local.computer.failure !== undefined && (
        <Notice
          tone="danger"
          actions={
            local.isComputersTurn && (
              <Button size="small" onClick={local.prompt}>
                {common('retry')}
              </Button>
            )
          }
        >
          {t('engineFailed')}
        </Notice>
      )}
      {!outcome && isDrawnQueenEnding(snapshot) && <Notice>{t('loneQueen')}</Notice>}
      <Card flush grow className={styles.panel}>
        <div className={styles.head}>
          <div className={styles.status}>
            <h2>{[snapshot.variant.name, describeControl(saved)].filter(Boolean).join(' · ')}</h2>
            <Status local={local} />
          </div>
          <LinkButton
            kind="quiet"
            icon={BookOpen}
            to={`/handbook/${saved.variant}`}
            aria-label={t('handbook')}
            title={t('handbook')}
          />
          {children}
        </div>
        <MoveList
          game={game}
          onGoTo={local.goTo}
          placeholder={outcome ? undefined : t('firstMoveHelp')}
        />
        <StepButtons node={game.current} onGoTo={local.goTo} />
        <GameActions local={local} onHint={onHint} />
      </Card>
    </>
  );
}
