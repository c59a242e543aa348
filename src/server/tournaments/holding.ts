import { standingsOf } from '../../protocol/club/standings.ts';
import { NO_NAME } from '../../protocol/club/terms.ts';
import type { Holding } from '../platform/holding.ts';
import type { Db } from '../platform/storage/schema.ts';
import type { Storage } from '../platform/storage/storage.ts';
import { entrantOf, withdrawn } from './entries.ts';
import { type TournamentState, withEntrant } from './state.ts';
import { loadTournament, lockTournament, saveTournament, tournamentIdsOf } from './store.ts';

async function changeEntries(
  storage: Storage,
  transaction: Db,
  key: string,
  change: (state: TournamentState, entrant: number) => TournamentState,
): Promise<void> {
  for (const id of await tournamentIdsOf(transaction, key)) {
    const state = await lockTournament(storage, transaction, id);
    const entrant = entrantOf(state, [key]);
    if (entrant !== undefined)
      await saveTournament(storage, transaction, change(state, entrant), state);
  }
}

export const tournamentsHolding: Holding = {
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
  renamed: (storage, transaction, key, name) =>
    changeEntries(storage, transaction, key, (state, entrant) =>
      state.entrants[entrant].account ? withEntrant(state, entrant, { name }) : state,
    ),
  closed: (storage, transaction, key) => changeEntries(storage, transaction, key, withdrawn),
  deleted: (storage, transaction, key) =>
    changeEntries(storage, transaction, key, (state, entrant) =>
      withEntrant(withdrawn(state, entrant), entrant, {
        name: NO_NAME,
        account: false,
        rating: undefined,
      }),
    ),
};
