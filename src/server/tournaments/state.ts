import { outingsOf } from '../../protocol/club/standings.ts';
import {
  type Entrant,
  isRoundInPlay,
  type Pairing,
  type Round,
  type Score,
  type Tournament,
} from '../../protocol/club/tournament.ts';
import { pairRoundRobin, roundRobinLength } from './round-robin.ts';
import { pairSwiss, roundsPairable, type SwissPlayer } from './swiss.ts';

export interface KeyedEntrant extends Entrant {
  readonly key: string;
}

/** A tournament as it is stored. The functions on it are pure. Keys never leave the server. */
export interface TournamentState extends Tournament {
  readonly version: 2;
  readonly organiserKey: string;
  /** The `originOf` the address that created it. */
  readonly origin?: string;
  readonly entrants: readonly KeyedEntrant[];
  /** The entrants' places in a round robin's tables, fixed at its start. */
  readonly seeds?: readonly number[];
}

/** Those who are to be paired: by rating, then in the order of entry. */
export function activeSeeds({ entrants }: TournamentState): number[] {
  return [...entrants.keys()]
    .filter((entrant) => entrants[entrant].status === 'active')
    .sort((a, b) => (entrants[b].rating ?? 0) - (entrants[a].rating ?? 0));
}

/** The keys of those who may not talk. */
export function silencedIn({ entrants }: TournamentState): string[] {
  return entrants
    .filter(({ silenced, status }) => silenced || status === 'removed')
    .map(({ key }) => key);
}

export function withEntrant(
  state: TournamentState,
  entrant: number,
  change: Partial<KeyedEntrant>,
): TournamentState {
  const entrants = state.entrants.with(entrant, { ...state.entrants[entrant], ...change });
  return { ...state, entrants };
}

/** `round` and `board` count from 0. */
export function withPairing(
  state: TournamentState,
  round: number,
  board: number,
  change: Partial<Pairing>,
): TournamentState {
  const { pairings, bye } = state.rounds[round];
  const changed = { bye, pairings: pairings.with(board, { ...pairings[board], ...change }) };
  return { ...state, rounds: state.rounds.with(round, changed) };
}

export function finished(state: TournamentState): TournamentState {
  const waiting = { nextRoundAt: undefined, held: false, pairableRounds: undefined };
  return { ...state, status: 'finished', ...waiting };
}

function swissPlayersOf(state: TournamentState): SwissPlayer[] {
  const outings = outingsOf(state);
  return activeSeeds(state).map((entrant) => ({ entrant, outings: outings[entrant] }));
}

function pairableRoundsOf(state: TournamentState): number | undefined {
  const { settings, rounds, repeats } = state;
  if (settings.system !== 'swiss' || repeats) return undefined;
  const players = swissPlayersOf(state);
  if (players.length < 2) return undefined;
  const pairable = rounds.length + roundsPairable(players, settings.rounds - rounds.length);
  return pairable < settings.rounds ? pairable : undefined;
}

/** After any change: looks ahead, and ends the tournament or times its next round if either is due. */
export function settled(changed: TournamentState, now: number): TournamentState {
  const { status, rounds, settings, held, nextRoundAt } = changed;
  if (status === 'finished') return changed;
  const state = { ...changed, pairableRounds: pairableRoundsOf(changed) };
  if (status === 'open' || isRoundInPlay(state)) return state;
  if (rounds.length >= settings.rounds) return finished(state);
  const waits = held || activeSeeds(state).length < 2 || state.pairableRounds === rounds.length;
  return { ...state, nextRoundAt: waits ? undefined : (nextRoundAt ?? now + settings.breakMs) };
}

/** Scores a game that has ended, unless the organiser has. Who missed it is paired no more. */
export function withGameScored(
  state: TournamentState,
  gameId: string,
  score: Score,
): TournamentState {
  const round = state.rounds.length - 1;
  const board = state.rounds[round].pairings.findIndex((pairing) => pairing.gameId === gameId);
  const pairing: Pairing | undefined = state.rounds[round].pairings[board];
  if (!pairing || pairing.score) return state;
  const { white, black } = pairing;
  const missedBy: Partial<Record<Score, number[]>> = {
    '+/-': [black],
    '-/+': [white],
    '-/-': [white, black],
  };
  let next = withPairing(state, round, board, { score });
  for (const entrant of missedBy[score] ?? [])
    if (next.entrants[entrant].status === 'active')
      next = withEntrant(next, entrant, { status: 'absent' });
  return next;
}

function nextOfRoundRobin({ entrants, rounds }: TournamentState, seeds: readonly number[]): Round {
  const { pairings, bye } = pairRoundRobin(seeds, rounds.length);
  const isHere = (entrant: number): boolean => entrants[entrant].status === 'active';
  const forfeitOf = ({ white, black }: Pairing): Score | undefined => {
    if (isHere(white)) return isHere(black) ? undefined : '+/-';
    return isHere(black) ? '-/+' : '-/-';
  };
  return { pairings: pairings.map((pairing) => ({ ...pairing, score: forfeitOf(pairing) })), bye };
}

/** A late entrant adds a round for each bye that there has been, to make up that game. */
export function withSeeds(state: TournamentState, seeds: readonly number[]): TournamentState {
  const missed = seeds.length % 2 === 0 ? state.rounds.filter(({ bye }) => bye !== undefined) : [];
  const rounds = roundRobinLength(seeds.length) + missed.length;
  return { ...state, seeds, settings: { ...state.settings, rounds } };
}

/** Pairs the next round, whose games are yet to start. A Swiss may have no pairing left. */
export function withNextRound(before: TournamentState): TournamentState {
  const state = { ...before, status: 'running' as const, nextRoundAt: undefined, held: false };
  const { settings, rounds, repeats } = state;
  if (settings.system === 'swiss') {
    const round = pairSwiss(swissPlayersOf(state), settings.rounds - rounds.length, repeats);
    return round ? { ...state, rounds: [...rounds, round] } : state;
  }
  const seeds = state.seeds ?? activeSeeds(state);
  return { ...withSeeds(state, seeds), rounds: [...rounds, nextOfRoundRobin(state, seeds)] };
}
