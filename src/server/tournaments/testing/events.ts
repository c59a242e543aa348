import type { Settings } from '../../../protocol/club/tournament.ts';
import { entered } from '../entries.ts';
import type { TournamentState } from '../state.ts';

export const SETTINGS: Settings = {
  name: 'Club night',
  system: 'swiss',
  variant: 'raumschach',
  timing: { kind: 'clock', baseMs: 600_000, incrementMs: 0 },
  rounds: 3,
  rated: false,
  aids: false,
  listed: true,
  breakMs: 0,
  noShowMs: 300_000,
};

export function withNewcomer(state: TournamentState, name = `P${state.entrants.length}`) {
  return entered(state, [name], { key: name, name, account: false, bot: false });
}

/** A tournament that is yet to start. */
export function openEvent(players: number, settings: Partial<Settings> = {}): TournamentState {
  let state: TournamentState = {
    version: 2,
    id: 'event',
    organiserKey: 'organiser',
    settings: { ...SETTINGS, ...settings },
    status: 'open',
    date: 0,
    entrants: [],
    rounds: [],
    held: false,
  };
  while (state.entrants.length < players) state = withNewcomer(state);
  return state;
}
