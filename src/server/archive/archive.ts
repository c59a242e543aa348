import type { FastifyInstance, FastifyRequest } from 'fastify';
import { searchSchema } from '../../protocol/club/archive.ts';
import { nameKeyOf } from '../../protocol/club/names.ts';
import { CLUB_TERMS } from '../../protocol/club/terms.ts';
import { seatOfSide } from '../../protocol/record.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { GAME_ID_PATTERN } from '../../protocol/terms.ts';
import { SIDES, type Side } from '../../rules/piece.ts';
import { accountWithKey } from '../accounts/directory.ts';
import { seatsOf } from '../accounts/game-names.ts';
import type { Holding } from '../accounts/holdings.ts';
import { read, visitorOf } from '../accounts/http.ts';
import type { FinishedGame } from '../games/finished.ts';
import type { Games } from '../games/games.ts';
import type { Platform } from '../platform/platform.ts';
import { keysOf } from '../platform/principal.ts';
import type { Db, Tables } from '../platform/storage/schema.ts';
import type { Subject } from '../platform/subject.ts';
import { pgnOf, pgnsOf, readerOf, sendPgn } from './pgn.ts';
import { findGames, pageOf } from './search.ts';

async function file(transaction: Db, { summary, keys, wall }: FinishedGame): Promise<void> {
  const { id, variant, result, listed, names, badges } = summary;
  if (!result || result.reason === 'aborted' || names.joiner === undefined) return;
  const keyOf = (side: Side): string => keys[seatOfSide(summary, side)] as string;
  const guestOf = async (side: Side): Promise<string | null> => {
    const seat = seatOfSide(summary, side);
    if (badges?.[seat]?.account) return null;
    const isDeleted = (await accountWithKey(transaction, keyOf(side)))?.status === 'deleted';
    return isDeleted ? null : nameKeyOf(names[seat] as string);
  };
  await transaction
    .insertInto('archive')
    .values({
      game_id: id,
      white_key: keyOf('white'),
      black_key: keyOf('black'),
      white_guest: await guestOf('white'),
      black_guest: await guestOf('black'),
      variant: typeof variant === 'string' ? variant : null,
      result: result.winner ?? 'draw',
      listed: listed ? 1 : 0,
      wall,
    })
    .execute();
}

export const archiveHolding: Holding = {
  async exported(db, key) {
    const played = (await seatsOf(db, key))
      .filter(([{ names }]) => names.joiner !== undefined)
      .sort(([a], [b]) => a.date - b.date)
      .map(([{ id }]) => ({ gameId: id }));
    const games: { id: string; pgn: string }[] = [];
    for await (const pgn of pgnsOf(db, played))
      games.push({ id: played[games.length].gameId, pgn });
    return { games };
  },
  async deleted(_storage, transaction, key) {
    for (const side of SIDES) {
      const nameless = transaction.updateTable('archive').set(`${side}_guest`, null);
      await nameless.where(`${side}_key`, '=', key).execute();
    }
  },
};

/** Finished games, to search and to take away as PGN. */
export class Archive implements Subject {
  constructor(
    private readonly platform: Platform,
    games: Games,
  ) {
    games.onFinished(file);
  }

  routes(api: FastifyInstance): void {
    const { platform } = this;
    const { db } = platform.storage;
    const find = async (request: FastifyRequest, limit: number): Promise<Tables['archive'][]> => {
      const ownKeys = keysOf(await visitorOf(platform, request));
      return findGames(db, read(searchSchema, request.query), ownKeys, limit);
    };

    api.get('/api/games', async (request) => {
      const { archivePage } = CLUB_TERMS;
      return pageOf(db, await find(request, archivePage + 1), archivePage);
    });

    api.get('/api/games.pgn', async (request, reply) => {
      const found = await find(request, CLUB_TERMS.gamesInOnePgn);
      const orders = found.map((row) => ({ gameId: row.game_id }));
      return sendPgn(reply, 'games', pgnsOf(db, orders, readerOf(platform, request)));
    });

    // As for watching, to know a game's id is to have its link.
    api.get<{ Params: { id: string } }>('/api/games/:id.pgn', async (request, reply) => {
      const { id } = request.params;
      if (!GAME_ID_PATTERN.test(id)) throw new Refusal('no-such-game');
      // Any page may show it, as an embedded viewer does: the request carries no credentials.
      reply.header('access-control-allow-origin', '*');
      return sendPgn(reply, id, await pgnOf(db, { gameId: id }, readerOf(platform, request)));
    });
  }
}
