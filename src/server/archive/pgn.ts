import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { FastifyReply } from 'fastify';
import { writePgn } from '../../game/pgn/write.ts';
import { foldEvents, seatOfSide } from '../../protocol/record.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { toGame } from '../../protocol/to-game.ts';
import { sendFile } from '../accounts/http.ts';
import type { Db } from '../platform/storage/schema.ts';

export interface PgnOrder {
  readonly gameId: string;
  readonly tags?: Readonly<Record<string, string>>;
}

export async function pgnOf(db: Db, { gameId, tags }: PgnOrder, site?: string): Promise<string> {
  const log = db.selectFrom('events').select('body').where('game_id', '=', gameId);
  const rows = await log.orderBy('seq').execute();
  if (rows.length === 0) throw new Refusal('no-such-game');
  const record = foldEvents(rows.map(({ body }) => JSON.parse(body)));
  const game = toGame(record, site && `${site}#/online/${gameId}`);
  const { tournament } = record.challenge;
  const ofEvent = tournament && { Event: tournament.name, Round: tournament.round };
  const all = {
    ...ofEvent,
    WhiteElo: record.badges?.[seatOfSide(record, 'white')]?.rating,
    BlackElo: record.badges?.[seatOfSide(record, 'black')]?.rating,
    ...tags,
  };
  for (const [name, value] of Object.entries(all))
    if (value !== undefined) game.tags.set(name, `${value}`);
  return writePgn(game);
}

/** One game at a time, with a turn of the event loop between them, so that no move waits. */
export async function* pgnsOf(
  db: Db,
  orders: readonly PgnOrder[],
  site?: string,
): AsyncGenerator<string> {
  for (const order of orders) {
    yield await pgnOf(db, order, site);
    await nextTurn();
  }
}

export function sendPgn(
  reply: FastifyReply,
  name: string,
  pgn: string | AsyncIterable<string>,
): unknown {
  const body = typeof pgn === 'string' ? pgn : Readable.from(pgn, { objectMode: false });
  return sendFile(reply, `triagonal-${name}.pgn`, 'application/x-chess-pgn', body);
}
