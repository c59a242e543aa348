import { OFFERS, type Offer } from '../../../protocol/events.ts';
import type { OwnGame } from '../../../protocol/messages.ts';
import { sideOfSeat } from '../../../protocol/record.ts';
import { isInvited, isOwnTurn } from './own-games.ts';

/** The most pressing first. */
const REASONS = ['clockRuns', ...OFFERS, 'begun', 'invited', 'yourTurn', 'playing'] as const;

/** Why a game asks for its player, who is looking at something else. */
export interface Call {
  readonly game: OwnGame;
  readonly reason: (typeof REASONS)[number];
}

export function offerTo(game: OwnGame): Offer | undefined {
  const side = sideOfSeat(game, game.seat);
  return OFFERS.find((offer) => (game.offers?.[offer] ?? side) !== side);
}

export function isOnTheClock({ status, timing }: OwnGame): boolean {
  return status === 'playing' && timing.kind === 'clock';
}

function reasonOf(game: OwnGame, lively: boolean): Call['reason'] | undefined {
  if (isInvited(game)) return 'invited';
  const offer = offerTo(game);
  // An offer of a rematch stands for ever, but is news only for a while.
  if (offer && (offer !== 'rematch' || lively)) return offer;
  if (game.status !== 'playing' || !(lively || isOnTheClock(game))) return undefined;
  if (game.plies === 0) return 'begun';
  if (!isOwnTurn(game)) return 'playing';
  return isOnTheClock(game) && game.plies >= 2 ? 'clockRuns' : 'yourTurn';
}

/** Slow games in which nothing has happened lately are left to the count in the navigation. */
export function callsOf(games: readonly OwnGame[], lively: ReadonlySet<string>): Call[] {
  return games
    .flatMap((game) => {
      const reason = reasonOf(game, lively.has(game.id));
      return reason ? [{ game, reason }] : [];
    })
    .sort((a, b) => REASONS.indexOf(a.reason) - REASONS.indexOf(b.reason));
}
