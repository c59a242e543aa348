import { ECDH } from 'node:crypto';
import { generateVAPIDKeys } from 'web-push';
import type { Subscription } from '../../protocol/club/push.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { DAY_MS } from '../../protocol/terms.ts';
import type { Holding } from '../platform/holding.ts';
import type { Db, Tables } from '../platform/storage/schema.ts';
import type { Storage } from '../platform/storage/storage.ts';
import { languageOf } from './wording.ts';

const MOST_DEVICES = 20;
/** The app renews its subscription whenever it is opened. */
const KEPT_FOR_MS = 365 * DAY_MS;

type Row = Tables['push_subscriptions'];

export const pushHolding: Holding = {
  exported: async (db, key) => ({
    notifications: await db
      .selectFrom('push_subscriptions')
      .select(['endpoint', 'language', 'renewed_wall as date'])
      .where('player_key', '=', key)
      .execute(),
  }),
  // Those made as a guest, before signing up, have no session with which they would end.
  async lockedOut(transaction, player_key) {
    const own = transaction.selectFrom('push_subscriptions').where('player_key', '=', player_key);
    for (const { endpoint } of await own.where('session', 'is', null).select('endpoint').execute())
      await unsubscribe(transaction, { endpoint, player_key });
  },
  // Also as guests: an endpoint would tell whose browser it was.
  async deleted(_storage, transaction, key) {
    const own = transaction.selectFrom('push_subscriptions').where('player_key', '=', key);
    for (const browser of await own.select('endpoint').execute())
      await unsubscribe(transaction, browser);
  },
};

/** The first instance to ask makes them. */
export async function serverKeys(storage: Storage): Promise<Tables['push_keys']> {
  const stored = await storage.db.selectFrom('push_keys').selectAll().executeTakeFirst();
  if (stored) return stored;
  const { publicKey: public_key, privateKey: private_key } = generateVAPIDKeys();
  return storage.write(async (transaction) => {
    await transaction
      .insertInto('push_keys')
      .values({ id: 1, public_key, private_key })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return transaction.selectFrom('push_keys').selectAll().executeTakeFirstOrThrow();
  });
}

/** Ends the subscriptions that match, with all that waits for them. */
export async function unsubscribe(
  transaction: Db,
  which: { readonly endpoint: string; readonly player_key?: string },
): Promise<void> {
  for (const table of ['push_subscriptions', 'push_queue'] as const)
    await transaction
      .deleteFrom(table)
      .where((is) => is.and(which))
      .execute();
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
  transaction: Db,
  { endpoint, keys, language }: Subscription,
  holders: readonly Pick<Row, 'player_key' | 'session'>[],
  contact: string,
): Promise<string[]> {
  const subscribed = transaction
    .selectFrom('push_subscriptions')
    .select(['endpoint', 'player_key']);
  const before = await subscribed.where('endpoint', '=', endpoint).execute();
  for (const row of before)
    if (!holders.some(({ player_key }) => player_key === row.player_key))
      await unsubscribe(transaction, row);
  const fresh = { ...keys, contact, language: languageOf(language), renewed_wall: Date.now() };
  for (const { player_key, session } of holders) {
    await transaction
      .insertInto('push_subscriptions')
      .values({ endpoint, player_key, session, not_before: 0, ...fresh })
      .onConflict((it) => it.columns(['endpoint', 'player_key']).doUpdateSet({ session, ...fresh }))
      .execute();
    const own = subscribed.where('player_key', '=', player_key).orderBy('renewed_wall', 'desc');
    for (const row of (await own.execute()).slice(MOST_DEVICES))
      await unsubscribe(transaction, row);
  }
  const known = before.map(({ player_key }) => player_key);
  return holders.map(({ player_key }) => player_key).filter((key) => !known.includes(key));
}

export async function forgetUnused(transaction: Db): Promise<void> {
  const all = transaction.deleteFrom('push_subscriptions');
  await all.where('renewed_wall', '<', Date.now() - KEPT_FOR_MS).execute();
}
