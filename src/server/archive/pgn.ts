import { Readable } from 'node:stream';
import { writePgn } from '../../game/pgn/write.ts';
import { seatOfSide } from '../../protocol/record.ts';
import { dateTag, toGame } from '../../protocol/to-game.ts';
import { storedGames } from '../games/index.ts';
import { type Db, type FileAnswer, giveWay } from '../platform/index.ts';

export interface PgnOrder {
  readonly gameId: string;
  readonly tags?: Readonly<Record<string, string>>;
}

/** Where the games can be found, and the zone in which their reader counts days. */
interface Reader {
  readonly site?: string;
  readonly zone?: number;
}

export async function pgnOf(
  db: Db,
  { gameId, tags }: PgnOrder,
  { site, zone }: Reader,
): Promise<string> {
  const record = await storedGames(db).knownRecord(gameId);
  const game = toGame(record, site && `${site}#/online/${gameId}`);
  const { tournament } = record.challenge;
  const ofEvent = tournament && { Event: tournament.name, Round: tournament.round };
  const all = {
    ...ofEvent,
    Date: dateTag(record.date, zone),
    WhiteElo: record.badges?.[seatOfSide(record, 'white')]?.rating,
    BlackElo: record.badges?.[seatOfSide(record, 'black')]?.rating,
    ...tags,
  };
  for (const [name, value] of Object.entries(all))
    if (value !== undefined) game.tags.set(name, `${value}`);
  return writePgn(game);
}

/** One game at a time, so that no move waits. */
export async function* pgnsOf(
  db: Db,
  orders: readonly PgnOrder[],
  reader: Reader = {},
): AsyncGenerator<string> {
  for (const order of orders) {
    await giveWay();
    yield await pgnOf(db, order, reader);
  }
}

export function pgnFile(name: string, pgn: string | AsyncIterable<string>): FileAnswer {
  const body = typeof pgn === 'string' ? pgn : Readable.from(pgn, { objectMode: false });
  return { name: `triagonal-${name}.pgn`, body };
}
