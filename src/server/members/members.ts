import type { Listing, Member } from '../../protocol/club/members.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { MINUTE_MS } from '../../protocol/terms.ts';
import type { VariantId } from '../../rules/variant.ts';
import { holdOpenAccount, openAccounts } from '../accounts/directory.ts';
import type { Games } from '../games/games.ts';
import type { Client } from '../platform/client.ts';
import type { Holding } from '../platform/holding.ts';
import type { Routes } from '../platform/http/routes.ts';
import type { Platform } from '../platform/platform.ts';
import type { Db, Tables } from '../platform/storage/schema.ts';
import type { Subject } from '../platform/subject.ts';
import { ratingsIn } from '../ratings/ratings.ts';

const LIST_LENGTH = 200;
/** Others need not know to the minute when someone was here. */
const SEEN_STEP_MS = 60 * MINUTE_MS;
const NOTED_AT_ONCE = 100;

type Row = Tables['members'];
const USUAL = { seen_wall: 0, listed: 1, open_to_slow: 0 } as const;

async function rowOf(db: Db, key: string): Promise<Omit<Row, 'player_key'>> {
  return (
    (await db.selectFrom('members').selectAll().where('player_key', '=', key).executeTakeFirst()) ??
    USUAL
  );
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

export const membersHolding: Holding = {
  async exported(db, key) {
    const row = await rowOf(db, key);
    return { member: { ...listingOf(row), lastSeen: row.seen_wall || undefined } };
  },
  async deleted(_storage, transaction, key) {
    await transaction.deleteFrom('members').where('player_key', '=', key).execute();
  },
};

/** The list in which people find someone to play. */
export class Members implements Subject {
  readonly routes: Routes = {
    'GET members': ({ variant, name }) => this.#list(variant, name),
    'GET account/listing': async (_, { principal }) =>
      listingOf(await rowOf(this.platform.storage.db, principal.key)),
    'POST account/listing': async (listing, { principal }) => {
      const { listed, openToSlowGames } = listing;
      await this.#change(principal.key, {
        listed: listed ? 1 : 0,
        open_to_slow: openToSlowGames ? 1 : 0,
      });
      return listing;
    },
  };
  readonly #departed = new Set<string>();

  constructor(
    private readonly platform: Platform,
    private readonly games: Games,
  ) {}

  onDisconnect({ principal }: Client): void {
    if (principal.session) this.#departed.add(principal.key);
  }

  tick(): Promise<void> {
    return this.#noteDepartures(NOTED_AT_ONCE);
  }

  close(): Promise<void> {
    return this.#noteDepartures(this.#departed.size);
  }

  async #noteDepartures(most: number): Promise<void> {
    const note = async (key: string): Promise<void> => {
      this.#departed.delete(key);
      await this.#change(key, { seen_wall: toTheHour(Date.now()) }).catch((error) => {
        // The socket was closed because the account is gone.
        if (!(error instanceof Refusal)) throw error;
      });
    };
    await Promise.all([...this.#departed].slice(0, most).map(note));
  }

  #change(player_key: string, change: Partial<Row>): Promise<void> {
    const { storage } = this.platform;
    return storage.write(async (transaction) => {
      await holdOpenAccount(storage, transaction, player_key);
      await transaction
        .insertInto('members')
        .values({ player_key, ...USUAL, ...change })
        .onConflict((conflict) => conflict.column('player_key').doUpdateSet(change))
        .execute();
    });
  }

  async #list(variant: VariantId, part: string): Promise<Member[]> {
    const { db } = this.platform.storage;
    const stored = await db.selectFrom('members').selectAll().execute();
    const rows = new Map(stored.map((row) => [row.player_key, row]));
    const sought = part.trim().toLowerCase();
    const accounts = (await openAccounts(db)).filter(
      ({ key, name, bot }) =>
        !bot && rows.get(key)?.listed !== 0 && name.toLowerCase().includes(sought),
    );
    const absent = new Set(await this.games.absentOf(accounts.map(({ key }) => key)));
    const ratings = await ratingsIn(db, variant);
    const members = accounts.map(({ key, name, created_wall }): Member => {
      const row = rows.get(key) ?? USUAL;
      const online = !absent.has(key);
      const lastSeen = toTheHour(online ? Date.now() : row.seen_wall || created_wall);
      return {
        name,
        online,
        openToSlowGames: row.open_to_slow === 1,
        lastSeen,
        rating: ratings.get(key),
      };
    });
    return members.sort(byReadiness).slice(0, LIST_LENGTH);
  }
}
