import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { opposite, type Side } from '../../../rules/piece.ts';
import { useSettings } from '../../kit/preferences/settings-store.ts';
import { LinkButton } from '../../kit/ui/Button.tsx';
import { Spinner } from '../../kit/ui/feedback.tsx';
import { Board } from '../../shared/board/Board.tsx';
import { useFlipped } from '../../shared/game/flipped-store.ts';
import { GameLayout } from '../../shared/game/GameLayout.tsx';
import { PlayerBar } from '../../shared/game/PlayerBar.tsx';
import { describeTurn } from '../../shared/game/turn.ts';
import { useGame } from '../../shared/game/use-game.ts';
import { homeSide, opponentIn, playerName } from '../../shared/saved-games/saved-game.ts';
import { describeControl } from '../../shared/saved-games/summary.ts';
import { ShareButton } from '../../shared/share/buttons/ShareButton.tsx';
import { Face } from '../../shared/start/Face.tsx';
import { pagePath } from '../../shared/teaching/pages.ts';
import { CoachButton } from './coach/CoachButton.tsx';
import { EndActions, MoveActions } from './GameActions.tsx';
import { GameNotices } from './GameNotices.tsx';
import type { LocalGame } from './local-game.ts';
import styles from './PlayScreen.module.css';
import { text, useText } from './texts/en.ts';
import { useLocalGame } from './use-local-game.ts';

function pointsOf(side: Side, winner: Side | undefined): string {
  if (!winner) return '½';
  return side === winner ? '1' : '0';
}

function turnOf({ saved, turn, computer, isComputersTurn, advice }: LocalGame): string | undefined {
  if (saved.outcome) return undefined;
  if (advice?.kind === 'warning') return text('paused');
  if (isComputersTurn && computer.task) return text('waiting', { name: playerName(saved, turn) });
  return describeTurn(turn, saved.computer && homeSide(saved));
}

/** The board, the two players and the panel of a game at this screen. */
export function GameTable({ local }: { readonly local: LocalGame }): ReactNode {
  const t = useText();
  const { premoves } = useSettings();
  useLocalGame(local);
  const { game, saved } = local;
  const { node, snapshot, lastMove } = useGame(game);
  const [isFlipped, flip] = useFlipped(saved.id);
  const orientation = isFlipped ? opposite(homeSide(saved)) : homeSide(saved);
  const isLive = !saved.outcome && node === local.tip;
  const advice = isLive ? local.advice : undefined;
  const opponent = opponentIn(saved);

  const playerBar = (side: Side): ReactNode => {
    const isComputer = side === saved.computer?.side;
    const active = isLive && side === local.turn;
    return (
      <PlayerBar
        key={side}
        side={side}
        name={playerName(saved, side)}
        avatar={isComputer && opponent && <Face opponent={opponent} />}
        node={node}
        snapshot={snapshot}
        active={active}
        clock={local.clock}
        own={!isComputer}
      >
        {active && local.computer.isBusy && <Spinner label={t('thinking')} />}
        {saved.outcome && (
          <span className={styles.points}>{pointsOf(side, saved.outcome.winner)}</span>
        )}
      </PlayerBar>
    );
  };

  const players = saved.computer ? homeSide(saved) : 'both';
  return (
    <GameLayout
      title={snapshot.variant.name}
      far={playerBar(opposite(orientation))}
      near={playerBar(orientation)}
      board={
        <Board
          snapshot={snapshot}
          lastMove={lastMove}
          orientation={orientation}
          onFlip={flip}
          movable={isLive ? players : 'none'}
          locked={saved.outcome ? 'over' : isLive ? undefined : 'earlier'}
          onMove={local.play}
          premoves={premoves && saved.computer !== undefined && advice?.kind !== 'warning'}
          shapes={advice?.shapes}
          focus={advice?.focus}
        />
      }
      game={game}
      onGoTo={local.goTo}
      turn={turnOf(local)}
      notices={<GameNotices local={local} snapshot={snapshot} />}
      actions={<MoveActions local={local} />}
      moreActions={<EndActions local={local} />}
      terms={[snapshot.variant.name, describeControl(saved)].filter(Boolean).join(' · ')}
      tools={
        <>
          {saved.computer && !saved.outcome && <CoachButton />}
          <LinkButton icon={BookOpen} to={pagePath(game.rules, 'board')} label={t('handbook')} />
          <ShareButton game={game} orientation={orientation} iconOnly />
        </>
      }
      placeholder={saved.outcome ? undefined : t('firstMoveHelp')}
    />
  );
}
