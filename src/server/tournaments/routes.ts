import { mayOrganise } from '../../protocol/club/moderation.ts';
import { isPlayed, type TournamentView } from '../../protocol/club/tournament.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { accountResembling } from '../accounts/index.ts';
import { type PgnOrder, pgnFile, pgnsOf } from '../archive/index.ts';
import { clubSettings } from '../club/index.ts';
import {
  keysOf,
  originOf,
  type Platform,
  type Principal,
  type Routes,
  randomId,
} from '../platform/index.ts';
import { ratingOf } from '../ratings/index.ts';
import { writeCsv } from './csv.ts';
import type { Change, Director } from './director.ts';
import { entered, entrantOf, hasRoom, withdrawn } from './entries.ts';
import { obeying } from './orders.ts';
import type { TournamentState } from './state.ts';
import { listTournaments, loadTournament, saveTournament } from './store.ts';

/** The views that it makes share all but `you`. */
export function viewerOf(state: TournamentState): (principal: Principal) => TournamentView {
  const { version: _version, organiserKey, origin: _origin, seeds: _seeds, ...rest } = state;
  const entrants = state.entrants.map(({ key: _, ...entrant }) => entrant);
  const shown = { ...rest, entrants, hasRoom: hasRoom(state) };
  return (principal) => {
    const keys = keysOf(principal);
    return {
      ...shown,
      you: { organiser: keys.includes(organiserKey), entrant: entrantOf(state, keys) },
    };
  };
}

function viewOf(state: TournamentState, principal: Principal): TournamentView {
  return viewerOf(state)(principal);
}

/** Each game keeps the result of its board, and says so where the table counts another. */
function pgnOrdersOf({ rounds }: TournamentState): PgnOrder[] {
  return rounds.flatMap(({ pairings }) =>
    pairings.flatMap(({ gameId, score, corrected }, board) => {
      if (!gameId || !score) return [];
      const differs = corrected || !isPlayed(score);
      return { gameId, tags: { Board: `${board + 1}`, ...(differs && { ScoredAs: score }) } };
    }),
  );
}

export function tournamentRoutes(platform: Platform, director: Director): Routes {
  const { storage, limiter, publicUrl: site } = platform;
  const { db } = storage;

  return {
    'GET tournaments': (_, { principal }) => listTournaments(db, keysOf(principal)),

    async 'POST tournaments'(settings, { principal, address }) {
      if (!mayOrganise(await clubSettings(db), principal))
        throw new Refusal('not-yours', 'this club limits who may organise');
      await limiter.count('tournamentsFromAddress', address);
      const state: TournamentState = {
        version: 2,
        id: randomId(),
        organiserKey: principal.key,
        origin: originOf(address),
        settings,
        status: 'open',
        date: Date.now(),
        entrants: [],
        rounds: [],
        held: false,
      };
      await storage.write((transaction) => saveTournament(transaction, state));
      return viewOf(state, principal);
    },

    'GET tournaments/:id': async ({ id }, { principal }) =>
      viewOf(await loadTournament(db, id), principal),

    'DELETE tournaments/:id': ({ id }, { principal }) => director.remove(id, principal),

    'POST tournaments/:id/takeover': async ({ id }, { principal }) =>
      viewOf(await director.takeOver(id, principal), principal),

    async 'GET tournaments/:id/games.pgn'({ id, zone }) {
      const orders = pgnOrdersOf(await loadTournament(db, id));
      return pgnFile(id, pgnsOf(db, orders, { site, zone }));
    },

    async 'GET tournaments/:id/standings.csv'({ id, locale }) {
      const csv = writeCsv(await loadTournament(db, id), locale);
      return { name: `triagonal-${id}.csv`, body: csv };
    },

    async 'POST tournaments/:id/entry'({ id, name: given }, { principal }) {
      const { key, account, bot } = principal;
      const known = await loadTournament(db, id);
      const name = account ?? given ?? '';
      if (!account && entrantOf(known, keysOf(principal)) === undefined) {
        if (name === '') throw new Refusal('bad-message', 'name: a guest must give one');
        if (await accountResembling(db, name)) throw new Refusal('name-taken');
      }
      const rating = account ? await ratingOf(db, key, known.settings.variant) : undefined;
      const player = { key, name, account: account !== undefined, bot, rating };
      const enter: Change = (now) => entered(now, keysOf(principal), player);
      return viewOf(await director.change(id, enter, key), principal);
    },

    async 'DELETE tournaments/:id/entry'({ id }, { principal }) {
      const state = await director.change(id, (now) => {
        const entrant = entrantOf(now, keysOf(principal));
        if (entrant === undefined) throw new Refusal('not-yours', 'you have not entered');
        return withdrawn(now, entrant);
      });
      return viewOf(state, principal);
    },

    async 'POST tournaments/:id/orders'({ id, ...order }, { principal }) {
      const known = await loadTournament(db, id);
      if (!keysOf(principal).includes(known.organiserKey))
        throw new Refusal('not-yours', 'only the organiser can do that');
      const admitted = order.kind === 'readmit' ? known.entrants[order.entrant]?.key : undefined;
      const state = await director.change(id, (now) => obeying(now, order), admitted);
      return viewOf(state, principal);
    },
  };
}
