import { ECDH } from 'node:crypto';
import type { Subscription } from '../../protocol/club/push.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { DAY_MS } from '../../protocol/terms.ts';
import type { Holding, Storage, Tables, Transaction } from '../platform/index.ts';
import { languageOf } from './wording.ts';

const MOST_DEVICES = 20;
/** The app renews its subscription whenever it is opened. */
const KEPT_FOR_MS = 365 * DAY_MS;

type Row = Tables['push_subscriptions'];
const RENEWED: (keyof Row)[] = ['p256dh', 'auth', 'contact', 'language', 'session', 'renewed_wall'];

export const holding: Holding = {
  exported: async (db, key) => ({
    notifications: await db
      .selectFrom('push_subscriptions')
      .select(['endpoint', 'language', 'renewed_wall as date'])
      .where('player_key', '=', key)
      .execute(),
  }),
  // Those made as a guest, before signing up, have no session with which they would end.
  async lockedOut(transaction, player_key) {
    const asGuest = await transaction.all('push_subscriptions', { player_key, session: null });
    for (const { endpoint } of asGuest) await unsubscribe(transaction, endpoint, player_key);
  },
  // Also as guests: an endpoint would tell whose browser it was.
  async deleted(transaction, player_key) {
    for (const { endpoint } of await transaction.all('push_subscriptions', { player_key }))
      await unsubscribe(transaction, endpoint);
  },
};

/** The first instance to ask makes them. */
export async function serverKeys(storage: Storage): Promise<Tables['push_keys']> {
  const stored = await storage.db.one('push_keys');
  if (stored) return stored;
  const { generateVAPIDKeys } = await import('web-push');
  const { publicKey: public_key, privateKey: private_key } = generateVAPIDKeys();
  const row = { id: 1, public_key, private_key } as const;
  await storage.write((transaction) => transaction.upsert('push_keys', ['id'], row, []));
  return serverKeys(storage);
}

/** Ends a browser's subscriptions, or only those of these players, with all that waits for them. */
export async function unsubscribe(
  transaction: Transaction,
  endpoint: string,
  player_key?: string | readonly string[],
): Promise<void> {
  const which = player_key === undefined ? { endpoint } : { endpoint, player_key };
  await transaction.delete('push_subscriptions', which);
  await transaction.delete('push_queue', which);
}

export function refuseBadKey({ keys }: Subscription): void {
  try {
    ECDH.convertKey(keys.p256dh, 'prime256v1', 'base64url');
  } catch {
    throw new Refusal('bad-message', 'keys.p256dh: not a point of the curve P-256');
  }
}

/** The browser now speaks for these holders and no others. Returns the keys that are new to it. */
export async function subscribe(
  transaction: Transaction,
  { endpoint, keys, language }: Subscription,
  holders: readonly Pick<Row, 'player_key' | 'session'>[],
  contact: string,
): Promise<string[]> {
  const before = (await transaction.all('push_subscriptions', { endpoint })).map(
    (row) => row.player_key,
  );
  const now = holders.map(({ player_key }) => player_key);
  await unsubscribe(
    transaction,
    endpoint,
    before.filter((key) => !now.includes(key)),
  );
  const fresh = { ...keys, contact, language: languageOf(language), renewed_wall: Date.now() };
  for (const { player_key, session } of holders) {
    const row = { endpoint, player_key, session, not_before: 0, ...fresh };
    await transaction.upsert('push_subscriptions', ['endpoint', 'player_key'], row, RENEWED);
    const devices = await transaction.all('push_subscriptions', { player_key }, 'renewed_wall');
    for (const old of devices.slice(0, -MOST_DEVICES))
      await unsubscribe(transaction, old.endpoint, player_key);
  }
  return now.filter((key) => !before.includes(key));
}

export async function forgetUnused(transaction: Transaction): Promise<void> {
  const all = transaction.deleteFrom('push_subscriptions');
  await all.where('renewed_wall', '<', Date.now() - KEPT_FOR_MS).execute();
}
