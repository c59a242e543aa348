import { BookOpen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Shape } from '../../../board/props.ts';
import type { GameNode } from '../../../game/tree.ts';
import { displayMove } from '../../../notation/cells.ts';
import { opposite, type Side } from '../../../rules/piece.ts';
import { useSettings } from '../../kit/preferences/settings-store.ts';
import { LinkButton } from '../../kit/ui/Button.tsx';
import { Spinner } from '../../kit/ui/feedback.tsx';
import { toast } from '../../kit/ui/toast.tsx';
import { Board } from '../../shared/board/Board.tsx';
import { useFlipped } from '../../shared/game/flipped-store.ts';
import { GameLayout } from '../../shared/game/GameLayout.tsx';
import { PlayerBar } from '../../shared/game/PlayerBar.tsx';
import { describeTurn } from '../../shared/game/turn.ts';
import { useGame } from '../../shared/game/use-game.ts';
import { homeSide, playerName } from '../../shared/saved-games/saved-game.ts';
import { describeControl } from '../../shared/saved-games/summary.ts';
import { ShareButton } from '../../shared/share/buttons/ShareButton.tsx';
import { pagePath } from '../../shared/teaching/pages.ts';
import { CoachButton } from './coach/Coach.tsx';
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

function turnOf({
  saved,
  turn,
  computer,
  isComputersTurn,
  warning,
}: LocalGame): string | undefined {
  if (saved.outcome) return undefined;
  if (warning) return text('coach.waiting');
  if (isComputersTurn && computer.task) return text('waiting');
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
  const warning = isLive ? local.warning : undefined;
  const [hint, setHint] = useState<{ node: GameNode; shapes: Shape[]; focus: string[] }>();
  const advice = warning ?? (hint?.node === node ? hint : undefined);

  const showHint = async (): Promise<void> => {
    // So that the same hint, asked for again, brings up its level again.
    setHint(undefined);
    const move = await local.findHint();
    if (!move) return;
    const { from, to } = move;
    setHint({ node: local.tip, shapes: [{ from, to, brush: 'blue' }], focus: [from, to] });
    toast(t('hintIs', { move: displayMove(move.san) }));
  };

  const playerBar = (side: Side): ReactNode => {
    const isComputer = side === saved.computer?.side;
    const active = isLive && side === local.turn;
    return (
      <PlayerBar
        key={side}
        side={side}
        name={playerName(saved, side)}
        node={node}
        snapshot={snapshot}
        active={active}
        clock={local.clock}
        own={!isComputer}
      >
        {active && local.computer.task && <Spinner label={t('thinking')} />}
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
          premoves={premoves && saved.computer !== undefined && !warning}
          shapes={advice?.shapes}
          focus={advice?.focus}
        />
      }
      game={game}
      onGoTo={local.goTo}
      turn={turnOf(local)}
      notices={<GameNotices local={local} snapshot={snapshot} />}
      actions={<MoveActions local={local} onHint={showHint} />}
      moreActions={<EndActions local={local} />}
      terms={[snapshot.variant.name, describeControl(saved)].filter(Boolean).join(' · ')}
      tools={
        <>
          {saved.computer && !saved.outcome && <CoachButton />}
          <LinkButton
            kind="quiet"
            icon={BookOpen}
            to={pagePath(game.rules, 'board')}
            aria-label={t('handbook')}
            title={t('handbook')}
          />
          <ShareButton game={game} orientation={orientation} iconOnly />
        </>
      }
      placeholder={saved.outcome ? undefined : t('firstMoveHelp')}
    />
  );
}
