import { ChartSpline, Plus, Repeat } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Snapshot } from '../../../game/snapshot.ts';
import { useCommonText } from '../../kit/i18n/texts/en.ts';
import { Button, LinkButton } from '../../kit/ui/Button.tsx';
import { Notice } from '../../kit/ui/feedback.tsx';
import { GameOver } from '../../shared/game/GameOver.tsx';
import { outcomeOf, reviewPath, startRematch } from '../../shared/saved-games/saved-game.ts';
import { useStartGame } from '../../shared/start/use-start-game.ts';
import { CoachNotice } from './coach/Coach.tsx';
import type { LocalGame } from './local-game.ts';
import { isDrawnQueenEnding } from './lone-queen.ts';
import { useText } from './texts/en.ts';

interface GameNoticesProps {
  readonly local: LocalGame;
  readonly snapshot: Snapshot;
}

/** The result, and whatever else the player should know about the game. */
export function GameNotices({ local, snapshot }: GameNoticesProps): ReactNode {
  const t = useText();
  const common = useCommonText();
  const start = useStartGame();
  const { game, saved } = local;
  const outcome = outcomeOf(saved);
  return (
    <>
      <GameOver outcome={outcome}>
        {outcome && saved.ply > 0 && (
          <LinkButton kind="primary" icon={ChartSpline} to={reviewPath(saved, game)}>
            {t('review')}
          </LinkButton>
        )}
        <Button icon={Repeat} onClick={() => start(() => startRematch(saved))}>
          {t('rematch')}
        </Button>
        <LinkButton icon={Plus} to="/new">
          {t('newGame')}
        </LinkButton>
      </GameOver>
      <CoachNotice local={local} />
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
    </>
  );
}
