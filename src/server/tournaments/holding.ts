import { standingsOf } from '../../protocol/club/standings.ts';
import { NO_NAME } from '../../protocol/club/terms.ts';
import type { Holding, Transaction } from '../platform/index.ts';
import { entrantOf, withdrawn } from './entries.ts';
import { type TournamentState, withEntrant } from './state.ts';
import { loadTournament, lockTournament, saveTournament, tournamentIdsOf } from './store.ts';

async function changeEntries(
  transaction: Transaction,
  key: string,
  change: (state: TournamentState, entrant: number) => TournamentState,
): Promise<void> {
  for (const id of await tournamentIdsOf(transaction, key)) {
    const state = await lockTournament(transaction, id);
    const entrant = entrantOf(state, [key]);
    if (entrant !== undefined) await saveTournament(transaction, change(state, entrant), state);
  }
}

export const holding: Holding = {
  async exported(db, key) {
    const tournaments: unknown[] = [];
    for (const id of await tournamentIdsOf(db, key)) {
      const state = await loadTournament(db, id);
      const own = standingsOf(state).find(({ entrant }) => state.entrants[entrant].key === key);
      const { settings, date, organiserKey } = state;
      const organiser = organiserKey === key;
      tournaments.push({ id, date, settings, organiser, rank: own?.rank, points: own?.points });
    }
    return { tournaments };
  },
  renamed: (transaction, key, name) =>
    changeEntries(transaction, key, (state, entrant) =>
      state.entrants[entrant].account ? withEntrant(state, entrant, { name }) : state,
    ),
  closed: (transaction, key) => changeEntries(transaction, key, withdrawn),
  deleted: (transaction, key) =>
    changeEntries(transaction, key, (state, entrant) =>
      withEntrant(withdrawn(state, entrant), entrant, {
        name: NO_NAME,
        account: false,
        rating: undefined,
      }),
    ),
};
