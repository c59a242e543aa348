import type { FastifyInstance, FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import {
  isPlayed,
  orderSchema,
  settingsSchema,
  type TournamentView,
} from '../../protocol/club/tournament.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { cleanName, TERMS } from '../../protocol/terms.ts';
import { attempt } from '../accounts/attempts.ts';
import { accountResembling, accountWithKey } from '../accounts/directory.ts';
import { addressOf, callerOf, read, sendFile, visitorOf } from '../accounts/http.ts';
import { type PgnOrder, pgnsOf, readerOf, sendPgn } from '../archive/pgn.ts';
import { randomId } from '../platform/ids.ts';
import type { Platform } from '../platform/platform.ts';
import { keysOf, type Principal } from '../platform/principal.ts';
import { ratingOf } from '../ratings/ledger.ts';
import { writeCsv } from './csv.ts';
import type { Director } from './director.ts';
import { entered, entrantOf, hasRoom, withdrawn } from './entries.ts';
import { obeying } from './orders.ts';
import type { TournamentState } from './state.ts';
import { listTournaments, loadTournament, saveTournament } from './store.ts';

type OfOne = FastifyRequest<{ Params: { id: string } }>;

const entrySchema = z.object({
  name: z.optional(z.string().check(z.overwrite(cleanName), z.maxLength(TERMS.nameLength))),
});

export function viewOf(state: TournamentState, principal: Principal): TournamentView {
  const { version: _version, organiserKey, seeds: _seeds, ...shown } = state;
  const keys = keysOf(principal);
  const entrants = state.entrants.map(({ key: _, ...entrant }) => entrant);
  const you = { organiser: keys.includes(organiserKey), entrant: entrantOf(state, keys) };
  return { ...shown, entrants, hasRoom: hasRoom(state), you };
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

export function addTournamentRoutes(
  api: FastifyInstance,
  platform: Platform,
  director: Director,
): void {
  const { storage } = platform;
  const { db } = storage;

  api.get('/api/tournaments', async (request) =>
    listTournaments(db, keysOf(await visitorOf(platform, request))),
  );

  api.post('/api/tournaments', async (request) => {
    const caller = await callerOf(platform, request);
    const settings = read(settingsSchema, request.body);
    await attempt(storage, 'tournamentsFromAddress', addressOf(request));
    const state: TournamentState = {
      version: 2,
      id: randomId(),
      organiserKey: caller.key,
      settings,
      status: 'open',
      date: Date.now(),
      entrants: [],
      rounds: [],
      held: false,
    };
    await storage.write((transaction) => saveTournament(storage, transaction, state));
    return viewOf(state, caller);
  });

  api.get('/api/tournaments/:id', async (request: OfOne) =>
    viewOf(await loadTournament(db, request.params.id), await visitorOf(platform, request)),
  );

  api.get('/api/tournaments/:id/games.pgn', async (request: OfOne, reply) => {
    const { id } = request.params;
    const orders = pgnOrdersOf(await loadTournament(db, id));
    return sendPgn(reply, id, pgnsOf(db, orders, readerOf(platform, request)));
  });

  api.get('/api/tournaments/:id/standings.csv', async ({ params: { id } }: OfOne, reply) => {
    const csv = writeCsv(await loadTournament(db, id));
    return sendFile(reply, `triagonal-${id}.csv`, 'text/csv', csv);
  });

  api.post('/api/tournaments/:id/entry', async (request: OfOne) => {
    const caller = await callerOf(platform, request);
    const { key, account, bot } = caller;
    const known = await loadTournament(db, request.params.id);
    const name = account ?? read(entrySchema, request.body).name ?? '';
    if (!account && entrantOf(known, keysOf(caller)) === undefined) {
      if (name === '') throw new Refusal('bad-message', 'name: a guest must give one');
      if (await accountResembling(db, name)) throw new Refusal('name-taken');
    }
    const rating = account ? await ratingOf(db, key, known.settings.variant) : undefined;
    const player = { key, name, account: account !== undefined, bot, rating };
    const state = await director.change(known.id, (now) => entered(now, keysOf(caller), player));
    return viewOf(state, caller);
  });

  api.delete('/api/tournaments/:id/entry', async (request: OfOne) => {
    const caller = await callerOf(platform, request);
    const state = await director.change(request.params.id, (now) => {
      const entrant = entrantOf(now, keysOf(caller));
      if (entrant === undefined) throw new Refusal('not-yours', 'you have not entered');
      return withdrawn(now, entrant);
    });
    return viewOf(state, caller);
  });

  api.post('/api/tournaments/:id/orders', async (request: OfOne) => {
    const caller = await callerOf(platform, request);
    const known = await loadTournament(db, request.params.id);
    if (!keysOf(caller).includes(known.organiserKey))
      throw new Refusal('not-yours', 'only the organiser can do that');
    const order = read(orderSchema, request.body);
    if (order.kind === 'readmit') {
      const account = await accountWithKey(db, known.entrants[order.entrant]?.key ?? '');
      if (account && account.status !== 'open') throw new Refusal('no-such-player');
    }
    const state = await director.change(known.id, (now) => obeying(now, order));
    return viewOf(state, caller);
  });
}
