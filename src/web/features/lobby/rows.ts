import type { Seat } from '../../../protocol/events.ts';
import type { OwnGame } from '../../../protocol/messages.ts';
import { seatOfSide, sideOfSeat } from '../../../protocol/record.ts';
import type { GameSummary } from '../../../protocol/summary.ts';
import { formatDate } from '../../kit/i18n/dates.ts';
import { offerTo } from '../../shared/online/calls.ts';
import { describeOpenSide, describePlayer } from '../../shared/online/describe.ts';
import { isInvited, isOwnTurn } from '../../shared/online/own-games.ts';
import type { GameRow } from './GameList.tsx';
import { text } from './texts/en.ts';

function playerIn({ names, badges }: GameSummary, seat: Seat): string | undefined {
  const name = names[seat];
  return name && describePlayer(name, badges?.[seat]);
}

function standing(game: OwnGame): string {
  const { status, result } = game;
  if (status === 'open') return text(isInvited(game) ? 'standing.invited' : 'standing.waiting');
  const offer = offerTo(game);
  if (offer && offer !== 'rematch') return text(`standing.${offer}`);
  if (!result) return text(isOwnTurn(game) ? 'standing.yourTurn' : 'standing.theirTurn');
  if (result.reason === 'aborted') return text('standing.aborted');
  if (!result.winner) return text('standing.drawn');
  return text(result.winner === sideOfSeat(game, game.seat) ? 'standing.won' : 'standing.lost');
}

function ownRow(game: OwnGame, hasMessage: boolean): GameRow {
  const opponent = playerIn(game, game.seat === 'creator' ? 'joiner' : 'creator') ?? game.invitee;
  const side = sideOfSeat(game, game.seat) ?? (game.side === 'black' ? 'black' : 'white');
  return {
    game,
    icon: { side, role: 'king' },
    heading: opponent ?? text(game.listed ? 'lobby.ownChallenge' : 'lobby.ownInvitation'),
    note: formatDate(game.date),
    hasMessage,
    tag: standing(game),
    urgent: isOwnTurn(game) || isInvited(game),
  };
}

/** Own turns first, finished games last. A challenge that nobody accepted is not worth a line. */
export function ownRows(
  games: readonly OwnGame[],
  withMessages: readonly string[] = [],
): GameRow[] {
  const rank = (game: OwnGame): number => Number(game.status === 'over') - Number(isOwnTurn(game));
  return games
    .filter(({ status, names }) => status !== 'over' || names.joiner)
    .sort((a, b) => rank(a) - rank(b) || b.date - a.date)
    .map((game) => ownRow(game, withMessages.includes(game.id)));
}

function challengeRow(game: GameSummary): GameRow {
  return {
    game,
    icon: { side: game.side === 'white' ? 'black' : 'white', role: 'pawn' },
    heading: describePlayer(game.names.creator, game.badges?.creator),
    note: describeOpenSide(game.side),
    tag: text('lobby.play'),
    urgent: true,
  };
}

/** People as they come, then the bots by name, so that a bot's line stays put between its games. */
export function challengeRows(games: readonly GameSummary[]): GameRow[] {
  const botName = ({ badges, names }: GameSummary): string =>
    badges?.creator?.bot ? names.creator : '';
  return [...games].sort((a, b) => botName(a).localeCompare(botName(b))).map(challengeRow);
}

export function liveRow(game: GameSummary): GameRow {
  return {
    game,
    icon: { side: game.turn, role: 'knight' },
    heading: `${playerIn(game, seatOfSide(game, 'white'))} – ${playerIn(game, seatOfSide(game, 'black'))}`,
    note: text('lobby.move', { number: Math.floor(game.plies / 2) + 1 }),
    tag: text('lobby.watch'),
  };
}
