import type { Listing, Member } from '../../protocol/club/members.ts';
import { ignoreRefusal } from '../../protocol/refusal.ts';
import { MINUTE_MS } from '../../protocol/terms.ts';
import type { VariantId } from '../../rules/variant.ts';
import { holdOpenAccount, openAccounts } from '../accounts/index.ts';
import type { Games } from '../games/index.ts';
import type { Db, Holding, Platform, Storage, Subject, Tables } from '../platform/index.ts';
import { ratingsIn } from '../ratings/index.ts';

export { migrations } from './tables.ts';

const LIST_LENGTH = 200;
/** Others need not know to the minute when someone was here. */
const SEEN_STEP_MS = 60 * MINUTE_MS;
const NOTED_AT_ONCE = 100;

type Row = Tables['members'];
const USUAL = { seen_wall: 0, listed: 1, open_to_slow: 0 } as const;

async function rowOf(db: Db, key: string): Promise<Omit<Row, 'player_key'>> {
  return (await db.one('members', { player_key: key })) ?? USUAL;
}

function listingOf({ listed, open_to_slow }: Omit<Row, 'player_key'>): Listing {
  return { listed: listed === 1, openToSlowGames: open_to_slow === 1 };
}

function toTheHour(wall: number): number {
  return wall - (wall % SEEN_STEP_MS);
}

/** Who can be played at once, then who wants to be asked, then who was here last. */
function byReadiness(a: Member, b: Member): number {
  const rank = ({ online, openToSlowGames }: Member): number =>
    2 * Number(online) + Number(openToSlowGames);
  return rank(b) - rank(a) || b.lastSeen - a.lastSeen || a.name.localeCompare(b.name);
}

export const holding: Holding = {
  async exported(db, key) {
    const row = await rowOf(db, key);
    return { member: { ...listingOf(row), lastSeen: row.seen_wall || undefined } };
  },
  deleted: (transaction, key) => transaction.delete('members', { player_key: key }),
};

async function list(db: Db, games: Games, variant: VariantId, part: string): Promise<Member[]> {
  const rows = new Map((await db.all('members')).map((row) => [row.player_key, row]));
  const sought = part.trim().toLowerCase();
  const accounts = (await openAccounts(db)).filter(
    ({ key, name, bot }) =>
      !bot && rows.get(key)?.listed !== 0 && name.toLowerCase().includes(sought),
  );
  const absent = new Set(await games.absentOf(accounts.map(({ key }) => key)));
  const ratings = await ratingsIn(db, variant);
  const members = accounts.map(({ key, name, created_wall }): Member => {
    const row = rows.get(key) ?? USUAL;
    const online = !absent.has(key);
    const lastSeen = toTheHour(online ? Date.now() : row.seen_wall || created_wall);
    const { openToSlowGames } = listingOf(row);
    return { name, online, openToSlowGames, lastSeen, rating: ratings.get(key) };
  });
  return members.sort(byReadiness).slice(0, LIST_LENGTH);
}

function change(storage: Storage, player_key: string, columns: Partial<Row>): Promise<void> {
  return storage.write(async (transaction) => {
    await holdOpenAccount(transaction, player_key);
    const before = await rowOf(transaction, player_key);
    await transaction.upsert('members', ['player_key'], { player_key, ...before, ...columns });
  });
}

/** The list in which people find someone to play. */
export function open({ storage }: Platform, games: Games): Subject {
  const { db } = storage;
  const departed = new Set<string>();

  async function noteDepartures(most: number): Promise<void> {
    const note = (key: string): Promise<void> => {
      departed.delete(key);
      // It is refused if the socket was closed because the account is gone.
      return change(storage, key, { seen_wall: toTheHour(Date.now()) }).catch(ignoreRefusal);
    };
    await Promise.all([...departed].slice(0, most).map(note));
  }

  return {
    routes: {
      'GET members': ({ variant, name }) => list(db, games, variant, name),
      'GET account/listing': async (_, { principal }) => listingOf(await rowOf(db, principal.key)),
      async 'POST account/listing'({ listed, openToSlowGames }, { principal }) {
        const columns = { listed: listed ? 1 : 0, open_to_slow: openToSlowGames ? 1 : 0 } as const;
        await change(storage, principal.key, columns);
        return { listed, openToSlowGames };
      },
    },
    onDisconnect({ principal }) {
      if (principal.session) departed.add(principal.key);
    },
    tick: () => noteDepartures(NOTED_AT_ONCE),
    close: () => noteDepartures(departed.size),
  };
}
