import { Eye } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import type { OnlineGame, OnlineGameState } from '../../../client/online-game.ts';
import type { Seat } from '../../../protocol/events.ts';
import { type GameRecord, seatOfSide, sideOfSeat } from '../../../protocol/record.ts';
import { allowsAids } from '../../../protocol/rights.ts';
import { opposite, type Side } from '../../../rules/piece.ts';
import { withTexts } from '../../kit/i18n/language.ts';
import { useSettings } from '../../kit/preferences/settings-store.ts';
import { useStore } from '../../kit/storage/versioned.ts';
import { Row } from '../../kit/ui/Page.tsx';
import { Board } from '../../shared/board/Board.tsx';
import { useFlipped } from '../../shared/game/flipped-store.ts';
import { GameLayout } from '../../shared/game/GameLayout.tsx';
import { GameOver } from '../../shared/game/GameOver.tsx';
import { describeTurn } from '../../shared/game/turn.ts';
import { useMoveSound } from '../../shared/game/use-game.ts';
import { Chat } from '../../shared/online/chat/Chat.tsx';
import { TournamentLink } from '../../shared/online/club/TournamentLink.tsx';
import { describeTerms, reportFailure } from '../../shared/online/describe.ts';
import { useLink } from '../../shared/online/link/shared-link.ts';
import { GameReport } from '../../shared/online/moderation/GameReport.tsx';
import { NotifyPrompt } from '../../shared/online/slow/Notifications.tsx';
import { slowOptionsStore } from '../../shared/online/slow/options-store.ts';
import { SlowGameOptions } from '../../shared/online/slow/SlowGameOptions.tsx';
import { text as onlineText } from '../../shared/online/texts/en.ts';
import {
  FinishedActions,
  GameLinkButton,
  OfferAction,
  PlanAction,
  PlayerActions,
} from './actions.tsx';
import { JoinCard, WaitingCard, WithdrawnNotice } from './ChallengeCard.tsx';
import styles from './Game.module.css';
import { useLeave } from './leave.ts';
import { OnlinePlayer } from './OnlinePlayer.tsx';
import { Prompts } from './Prompts.tsx';
import { keepPremove, premoveStore } from './premove-store.ts';
import { describeVerdict, ScoredAs } from './ScoredAs.tsx';
import { LeaveNotices, NextGame, PlanNotice } from './SlowNotices.tsx';
import type { Table } from './table.ts';
import { useText } from './texts/en.ts';
import { moveInFlight, useShownGame } from './use-shown-game.ts';

const Debrief = lazy(() => withTexts(import('../../shared/debrief/Debrief.tsx')));

interface GameViewProps extends OnlineGameState {
  readonly online: OnlineGame;
  readonly record: GameRecord;
}

function homeSide(record: GameRecord, seat: Seat | undefined): Side {
  if (record.creatorSide) return (seat && sideOfSeat(record, seat)) ?? 'white';
  const { side } = record.challenge;
  if (side === 'random') return 'white';
  return seat === 'creator' ? side : opposite(side);
}

function titleOf(record: GameRecord): string {
  if (!record.creatorSide) return onlineText('title');
  return `${record.names[seatOfSide(record, 'white')]} – ${record.names[seatOfSide(record, 'black')]}`;
}

function Spectators({ presence }: Table): ReactNode {
  const t = useText();
  const count = presence?.spectators ?? 0;
  const label = t('game.spectators', { count });
  return (
    count > 0 && (
      <span role="img" aria-label={label} title={label} className={styles.spectators}>
        <Eye aria-hidden size={15} />
        {count}
      </span>
    )
  );
}

export function GameView({
  online,
  record,
  seat,
  presence,
  unsent,
  withdrawn,
}: GameViewProps): ReactNode {
  const t = useText();
  const { premoves } = useSettings();
  const { status } = useLink();
  const [flipped, flip] = useFlipped(online.id);
  const shown = useShownGame(record, moveInFlight(record, unsent), seat !== undefined);
  const node = shown.game.current;
  useMoveSound(node);

  const { confirm } = useStore(slowOptionsStore);
  const leave = useLeave(online.id, record);
  const side = seat && sideOfSeat(record, seat);
  const table: Table = {
    id: online.id,
    record,
    side,
    leave,
    presence: status === 'online' ? presence : undefined,
    act: (action) => void online.act(action).catch(reportFailure),
  };
  // A challenge that nobody accepted was never a game.
  const result = record.creatorSide && record.result;
  const { tournament } = record.challenge;
  const playing = record.status === 'playing';
  const byDays = record.challenge.timing.kind === 'days';
  const isSlow = record.challenge.timing.kind !== 'clock';
  const near = flipped ? opposite(homeSide(record, seat)) : homeSide(record, seat);
  const player = (of: Side): ReactNode =>
    record.creatorSide && <OnlinePlayer table={table} shown={shown} side={of} />;
  const Challenge = seat === 'creator' ? WaitingCard : JoinCard;

  return (
    <GameLayout
      title={titleOf(record)}
      far={player(opposite(near))}
      near={player(near)}
      board={
        <Board
          snapshot={shown.snapshot}
          lastMove={node.move}
          orientation={near}
          onFlip={flip}
          movable={playing && shown.latest ? side : 'none'}
          locked={result ? 'over' : shown.latest ? undefined : 'earlier'}
          onMove={playing && side ? ({ uci }) => online.move(uci) : undefined}
          premoves={premoves}
          firstPremove={premoveStore.get()[online.id]}
          onPremove={(premove) => keepPremove(online.id, premove)}
          confirmMoves={byDays && confirm}
          aids={playing && side && !allowsAids(record.challenge) ? false : undefined}
        />
      }
      game={shown.game}
      onGoTo={shown.goTo}
      turn={playing ? describeTurn(shown.snapshot.turn, side) : undefined}
      notices={
        <>
          {record.status === 'open' && <Challenge {...table} invited={seat === 'joiner'} />}
          {record.status === 'over' && !result && <WithdrawnNotice {...table} />}
          <Prompts
            {...table}
            unsent={unsent}
            withdrawn={withdrawn}
            onDismissWithdrawn={online.dismissWithdrawn}
          />
          <LeaveNotices {...table} />
          {playing && seat && isSlow && <PlanNotice {...table} seat={seat} />}
          {playing && seat && byDays && <NextGame {...table} />}
          {seat && byDays && record.status !== 'over' && <NotifyPrompt />}
          {result && tournament && (
            <ScoredAs gameId={online.id} event={tournament} result={result} />
          )}
          <GameOver
            outcome={result && { winner: result.winner, reason: result.reason }}
            words={result && describeVerdict(result)}
            side={side}
          >
            <Suspense>{side && <Debrief game={shown.game} side={side} />}</Suspense>
            <Row fill>
              <TournamentLink challenge={record.challenge} />
              {result && <FinishedActions {...table} />}
            </Row>
          </GameOver>
        </>
      }
      actions={playing && side && <PlayerActions {...table} side={side} />}
      moreActions={
        side &&
        isSlow &&
        (playing ? (
          <OfferAction {...table} side={side} offer="takeback" />
        ) : (
          <PlanAction id={online.id} />
        ))
      }
      terms={describeTerms(record.challenge, record.challenge.fen !== undefined)}
      tools={
        <>
          <Spectators {...table} />
          <TournamentLink challenge={record.challenge} small />
          <GameReport id={online.id} record={record} seat={seat} />
          {side && isSlow && <SlowGameOptions small />}
          <GameLinkButton id={online.id} />
        </>
      }
      placeholder={
        playing && record.challenge.timing.kind === 'clock' ? t('game.clocksWait') : undefined
      }
    >
      {side && !record.badges?.[seatOfSide(record, opposite(side))]?.bot && (
        <Chat room={`game/${online.id}`} besideBoard />
      )}
    </GameLayout>
  );
}
