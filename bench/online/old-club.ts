import { sql } from 'kysely';
import { nameKeyOf } from '../../src/protocol/club/names.ts';
import type { GameEvent } from '../../src/protocol/events.ts';
import { foldEvents } from '../../src/protocol/record.ts';
import { hashNewPassword } from '../../src/server/accounts/secrets.ts';
import { headOf } from '../../src/server/games/new-game.ts';
import { toRow } from '../../src/server/games/store/heads.ts';
import { randomId } from '../../src/server/platform/ids.ts';
import type { Db, Tables } from '../../src/server/platform/index.ts';
import { openStorage } from '../../src/server/platform/storage/storage.ts';
import { MIGRATIONS } from '../../src/server/subjects.ts';
import { PASSWORD } from '../../src/server/testing/members.ts';
import { TIMING, writeScript } from './table.ts';

export const ACCOUNTS = 2000;
/** The first so many accounts have each played a fiftieth of all games. The very first is an admin. */
const REGULARS = 10;
const PLIES = 40;
const BATCH = 500;
const variant = 'raumschach';
const MOVES = writeScript(variant, PLIES, 1).moves.map(
  (uci, ply): GameEvent => ({ type: 'moved', seq: ply + 3, at: 1000 * ply, uci }),
);

export const nameOf = (account: number): string =>
  `Member ${account.toString(8).replace(/[01]/g, (digit) => 'xy'[Number(digit)])}`;
const keyOf = (account: number): string => `${account}`.padStart(43, 'k');

async function addAccounts(db: Db): Promise<void> {
  const password_hash = await hashNewPassword(PASSWORD, '');
  for (let account = 0; account < ACCOUNTS; account++) {
    const [key, name, wall] = [keyOf(account), nameOf(account), Date.now()];
    const standing = { status: 'open', bot: 0, silenced: 0, admin: account === 0 ? 1 : 0 } as const;
    const row = {
      key,
      name,
      name_key: nameKeyOf(name),
      password_hash,
      recovery_hash: '',
      created_wall: wall,
    };
    await db
      .insertInto('accounts')
      .values({ ...row, ...standing })
      .execute();
    const glicko = { rating: 1000 + (account % 997), deviation: 60, volatility: 0.06, games: 100 };
    await db
      .insertInto('ratings')
      .values({ player_key: key, variant, wall, ...glicko })
      .execute();
  }
}

async function addGames(db: Db, first: number, count: number): Promise<void> {
  const events: Tables['events'][] = [];
  const games: Tables['games'][] = [];
  const archive: Tables['archive'][] = [];
  const ids = Array.from({ length: count }, randomId).sort();
  for (const [index, id] of ids.entries()) {
    const number = first + index;
    const other = (step: number): number => REGULARS + ((number * step) % (ACCOUNTS - REGULARS));
    const [white, black] = [number % 50 < REGULARS ? number % 50 : other(7), other(13)];
    const date = Date.UTC(2024, 0) + number * 600_000;
    const listed = number % 3 > 0;
    const winner = number % 7 < 4 ? 'white' : 'black';
    const seated = { at: 0, badge: { account: true } };
    const challenge = { variant, timing: TIMING, side: 'white', listed } as const;
    const own: GameEvent[] = [
      {
        type: 'created',
        seq: 1,
        ...seated,
        name: nameOf(white),
        challenge,
        firstTurn: 'white',
        date,
      },
      { type: 'joined', seq: 2, ...seated, name: nameOf(black), creatorSide: 'white' },
      {
        type: 'ended',
        seq: PLIES + 3,
        at: 1000 * PLIES,
        result: { winner, reason: 'resignation' },
      },
    ];
    const keys = { creator: keyOf(white), joiner: keyOf(black) };
    events.push(
      ...own.map((event) => ({ game_id: id, seq: event.seq, body: JSON.stringify(event) })),
    );
    games.push({
      ...toRow(headOf(id, foldEvents(own.toSpliced(2, 0, ...MOVES)), keys)),
      origin: null,
    });
    const players = {
      white_key: keys.creator,
      black_key: keys.joiner,
      white_guest: null,
      black_guest: null,
    };
    archive.push({
      game_id: id,
      ...players,
      variant,
      result: winner,
      listed: listed ? 1 : 0,
      wall: date,
    });
  }
  await db.insertInto('events').values(events).execute();
  await db.insertInto('games').values(games).execute();
  await db.insertInto('archive').values(archive).execute();
}

/** Fills an empty database with accounts and finished games. */
export async function writeOldClub(database: string, games: number): Promise<void> {
  const storage = await openStorage(database, MIGRATIONS);
  const moves = storage.backend.tableOf(
    { seq: 'integer', body: 'text' },
    MOVES.map((event) => [event.seq, JSON.stringify(event)]),
  );
  await storage.write(async (db) => {
    await addAccounts(db);
    for (let first = 0; first < games; first += BATCH)
      await addGames(db, first, Math.min(BATCH, games - first));
    await sql`create temporary table script as select * from ${moves} as moves`.execute(db);
    await sql`insert into events select id, script.seq, body from games cross join script`.execute(
      db,
    );
  });
  await storage.close();
}
