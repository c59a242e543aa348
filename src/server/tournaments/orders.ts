import { isRoundInPlay, type Order } from '../../protocol/club/tournament.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { admitted, withdrawn } from './entries.ts';
import {
  activeSeeds,
  finished,
  type TournamentState,
  withEntrant,
  withNextRound,
  withPairing,
} from './state.ts';

function refuseUnless(condition: unknown, otherwise: string): void {
  if (!condition) throw new Refusal('not-now', otherwise);
}

function started(state: TournamentState, round: number): TournamentState {
  if (round <= state.rounds.length) return state;
  refuseUnless(state.status !== 'finished', 'the tournament is over');
  refuseUnless(!isRoundInPlay(state), 'a round is in play');
  if (activeSeeds(state).length < 2) throw new Refusal('too-few-players');
  const next = withNextRound(state);
  if (next.rounds.length === state.rounds.length) throw new Refusal('no-pairing');
  return next;
}

/** A game in play is lost. */
function removed(state: TournamentState, entrant: number): TournamentState {
  const next = withEntrant(state, entrant, { status: 'removed' });
  const pairings = state.rounds.at(-1)?.pairings ?? [];
  const board = pairings.findIndex(
    ({ white, black, score }) => !score && (white === entrant || black === entrant),
  );
  if (board < 0) return next;
  const score = pairings[board].white === entrant ? '-/+' : '+/-';
  return withPairing(next, state.rounds.length - 1, board, { score, corrected: true });
}

/** The tournament after an order of its organiser. Throws a `Refusal` if it cannot be obeyed. */
export function obeying(state: TournamentState, order: Order): TournamentState {
  if ('entrant' in order && !state.entrants[order.entrant]) throw new Refusal('no-such-player');
  switch (order.kind) {
    case 'start':
      return started(state, order.round);
    case 'hold':
      refuseUnless(state.status === 'running', 'the tournament is not running');
      return { ...state, held: order.on };
    case 'close-entries':
      return { ...state, entriesClosed: order.on };
    case 'repeats':
      return { ...state, repeats: order.on };
    case 'finish':
      refuseUnless(!isRoundInPlay(state), 'a round is in play');
      return finished(state);
    case 'rounds':
      refuseUnless(state.status !== 'finished', 'the tournament is over');
      refuseUnless(state.settings.system === 'swiss', 'the field sets the rounds of a round robin');
      refuseUnless(order.rounds >= state.rounds.length, 'more rounds have been paired');
      return { ...state, settings: { ...state.settings, rounds: order.rounds } };
    case 'score': {
      const [round, board] = [order.round - 1, order.board - 1];
      if (!state.rounds[round]?.pairings[board]) throw new Refusal('no-such-game');
      return withPairing(state, round, board, { score: order.score, corrected: true });
    }
    case 'withdraw':
      return withdrawn(state, order.entrant);
    case 'remove':
      return removed(state, order.entrant);
    case 'readmit':
      return admitted(state, order.entrant);
    case 'silence':
      return withEntrant(state, order.entrant, { silenced: order.on });
  }
}
