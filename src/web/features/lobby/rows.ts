import { CHARACTERS, type Character } from '../../../engine/strength/characters.ts';
import { MAX_RATING } from '../../../engine/strength/scale.ts';
import type { Seat } from '../../../protocol/events.ts';
import type { OwnGame } from '../../../protocol/messages.ts';
import { seatOfSide, sideOfSeat } from '../../../protocol/record.ts';
import { fateOf, type GameSummary } from '../../../protocol/summary.ts';
import { DEFAULT_VARIANT } from '../../../variants/built-in.ts';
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
  return text(result.cause === 'declined' ? 'standing.declined' : `standing.${fateOf(game)}`);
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

/** Own turns first, finished games last. A challenge that came to nothing is not worth a line. */
export function ownRows(
  games: readonly OwnGame[],
  withMessages: readonly string[] = [],
): GameRow[] {
  const rank = (game: OwnGame): number => Number(game.status === 'over') - Number(isOwnTurn(game));
  return games
    .filter(
      ({ status, names, seat, result }) =>
        status !== 'over' || names.joiner || (seat === 'creator' && result?.cause === 'declined'),
    )
    .sort((a, b) => rank(a) - rank(b) || b.date - a.date)
    .map((game) => ownRow(game, withMessages.includes(game.id)));
}

export function challengeRow(game: GameSummary, isSignedIn: boolean): GameRow {
  const mayAccept = isSignedIn || !game.rated;
  return {
    game,
    icon: { side: game.side === 'white' ? 'black' : 'white', role: 'pawn' },
    heading: describePlayer(game.names.creator, game.badges?.creator),
    note: describeOpenSide(game.side),
    tag: text(mayAccept ? 'lobby.play' : 'lobby.signIn'),
    urgent: mayAccept,
  };
}

function characterIn({ names, badges }: GameSummary): Character | undefined {
  return badges?.creator?.account
    ? undefined
    : CHARACTERS.find(({ name }) => name === names.creator);
}

/** The characters, weakest first, then other bots by name: a line stays put between its games. */
export function botRows(games: readonly GameSummary[], isSignedIn: boolean): GameRow[] {
  const strengthOf = (game: GameSummary): number => characterIn(game)?.rating ?? MAX_RATING;
  const nameOf = ({ names, variant }: GameSummary): string =>
    `${names.creator} ${variant !== DEFAULT_VARIANT}`;
  return games
    .toSorted((a, b) => strengthOf(a) - strengthOf(b) || nameOf(a).localeCompare(nameOf(b)))
    .map((game) => {
      const row = { ...challengeRow(game, isSignedIn), urgent: false };
      const character = characterIn(game);
      return character
        ? { ...row, character, heading: `${character.name} (${character.rating})`, note: undefined }
        : row;
    });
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
