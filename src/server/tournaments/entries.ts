import { lookAlike, markedAsGuest } from '../../protocol/club/names.ts';
import { CLUB_TERMS } from '../../protocol/club/terms.ts';
import { Refusal } from '../../protocol/refusal.ts';
import {
  activeSeeds,
  type KeyedEntrant,
  type TournamentState,
  withEntrant,
  withSeeds,
} from './state.ts';

/** Those who come and go stay in the list, so it needs a bound of its own. */
const MOST_ENTRANTS = 2 * CLUB_TERMS.mostPlayers.swiss;
/** All others sit out a round for each game that a late entrant to a round robin makes up. */
const MOST_MADE_UP = 3;

export function entrantOf(state: TournamentState, keys: readonly string[]): number | undefined {
  return keys
    .map((key) => state.entrants.findIndex((entrant) => entrant.key === key))
    .find((entrant) => entrant >= 0);
}

function hasRoundLeft({ rounds, settings }: TournamentState): boolean {
  return rounds.length < settings.rounds;
}

/** A round robin under way has room for one more only in place of its bye. */
function hasPlaceInTables(state: TournamentState): boolean {
  const { seeds, rounds } = state;
  if (!seeds) return true;
  return seeds.length % 2 === 1 && rounds.length <= MOST_MADE_UP && hasRoundLeft(state);
}

export function hasRoom(state: TournamentState): boolean {
  const { status, settings, entriesClosed } = state;
  if (status === 'finished' || entriesClosed) return false;
  if (!hasRoundLeft(state) || !hasPlaceInTables(state)) return false;
  return activeSeeds(state).length < CLUB_TERMS.mostPlayers[settings.system];
}

/** Makes an entrant active, if there is room. */
export function admitted(state: TournamentState, entrant: number): TournamentState {
  if (state.status === 'finished') throw new Refusal('entries-closed', 'the tournament is over');
  const next = withEntrant(state, entrant, { status: 'active' });
  const most = CLUB_TERMS.mostPlayers[state.settings.system];
  if (activeSeeds(next).length > most || next.entrants.length > MOST_ENTRANTS)
    throw new Refusal('entries-closed', `the limit is ${most} players`);
  if (!state.seeds || state.seeds.includes(entrant)) return next;
  if (!hasPlaceInTables(state)) throw new Refusal('entries-closed', 'the round robin has begun');
  return withSeeds(next, [...state.seeds, entrant]);
}

/** A first entry or a return, while a round is left. */
export function entered(
  state: TournamentState,
  keys: readonly string[],
  player: Omit<KeyedEntrant, 'status' | 'silenced'>,
): TournamentState {
  if (state.settings.rated && !player.account) throw new Refusal('account-needed');
  const known = entrantOf(state, keys);
  const status = state.entrants[known ?? -1]?.status;
  if (status === 'removed') throw new Refusal('removed');
  if (status !== 'active' && !hasRoundLeft(state))
    throw new Refusal('entries-closed', 'no round is left to play');
  if (known !== undefined) return admitted(state, known);
  if (state.entriesClosed) throw new Refusal('entries-closed', 'the organiser has closed entries');
  const isNamesake = ({ name }: KeyedEntrant): boolean => lookAlike(name, player.name);
  if (!player.account && state.entrants.some(isNamesake)) throw new Refusal('name-taken');
  // An account's name is its own, even if a guest entered under it before it was taken.
  const others = state.entrants.map((other) =>
    !other.account && isNamesake(other) ? { ...other, name: markedAsGuest(other.name) } : other,
  );
  const entrants = [...others, { ...player, status: 'active' as const, silenced: false }];
  return admitted({ ...state, entrants }, state.entrants.length);
}

/** A game in play goes on. */
export function withdrawn(state: TournamentState, entrant: number): TournamentState {
  if (state.status === 'finished' || state.entrants[entrant].status !== 'active') return state;
  return withEntrant(state, entrant, { status: 'withdrawn' });
}
