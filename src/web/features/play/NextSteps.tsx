import { ChartSpline, Crown, Plus, Repeat, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRecords } from '../../kit/storage/records.ts';
import { Button, LinkButton } from '../../kit/ui/Button.tsx';
import { Row } from '../../kit/ui/Page.tsx';
import Debrief from '../../shared/debrief/Debrief.tsx';
import { gamesStore } from '../../shared/saved-games/games-store.ts';
import {
  homeSide,
  opponentIn,
  reviewPath,
  startGame,
  startRematch,
} from '../../shared/saved-games/saved-game.ts';
import { Face } from '../../shared/start/Face.tsx';
import { estimateRating, useSuggestedOpponent } from '../../shared/start/own-rating.ts';
import { useStartGame } from '../../shared/start/use-start-game.ts';
import type { LocalGame } from './local-game.ts';
import styles from './PlayScreen.module.css';
import { useText } from './texts/en.ts';

/** What a finished game leads on to. */
export default function NextSteps({ local }: { readonly local: LocalGame }): ReactNode {
  const t = useText();
  const start = useStartGame();
  const { game, saved } = local;
  const { variant, fen, computer, outcome, time } = saved;
  const rating = estimateRating(useRecords(gamesStore));
  const next = useSuggestedOpponent();
  const suggests = computer && fen === undefined;
  const control = time?.control;
  const hasResigned =
    computer && outcome?.reason === 'resignation' && outcome.winner !== computer.side;
  const isAgain = next.name === opponentIn(saved)?.name;
  return (
    <>
      <Debrief game={game} side={computer ? homeSide(saved) : undefined} />
      {suggests && (
        <div className={styles.next}>
          <Face opponent={next} size={36} />
          <p>{rating !== undefined && t('next.rating', { rating })}</p>
          <Button
            kind="primary"
            icon={Swords}
            onClick={() =>
              start(() =>
                startGame({
                  variant,
                  control,
                  computer: { side: computer.side, ...next.strength },
                }),
              )
            }
          >
            {t(isAgain ? 'next.again' : 'next.opponent', { name: next.name })}
          </Button>
        </div>
      )}
      <Row fill>
        {hasResigned ? (
          <Button icon={Crown} onClick={() => start(() => local.practiseMate())}>
            {t('next.mate')}
          </Button>
        ) : (
          <Button
            kind={suggests ? undefined : 'primary'}
            icon={Repeat}
            onClick={() => start(() => startRematch(saved))}
          >
            {t('rematch')}
          </Button>
        )}
        {saved.ply > 0 && (
          <LinkButton icon={ChartSpline} to={reviewPath(saved, game)}>
            {t('review')}
          </LinkButton>
        )}
        <LinkButton icon={Plus} to="/new">
          {t('newGame')}
        </LinkButton>
      </Row>
    </>
  );
}
