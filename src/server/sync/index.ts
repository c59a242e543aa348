import { SYNC_TERMS, type SyncAnswer, type SyncRequest } from '../../protocol/club/sync.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { accountNamed, holdOpenAccount } from '../accounts/index.ts';
import type {
  Holding,
  Platform,
  Storage,
  Subject,
  Tables,
  Transaction,
} from '../platform/index.ts';
import { Items } from './items.ts';

export { migrations } from './tables.ts';

export const holding: Holding = {
  exported: async (db, key) => ({ synced: await new Items(db, key).all() }),
  async deleted(transaction, account_key) {
    await transaction.delete('synced_items', { account_key });
    await transaction.delete('synced_devices', { account_key });
  },
};

async function keepDevice(db: Transaction, device: Tables['synced_devices']): Promise<void> {
  await db.upsert('synced_devices', ['account_key', 'id'], { ...device, seen_wall: Date.now() });
  if (device.seen_wall > 0) return;
  const { account_key } = device;
  const oldest = (await db.all('synced_devices', { account_key }, 'seen_wall')).slice(
    0,
    -SYNC_TERMS.devices,
  );
  await db.delete('synced_devices', { account_key, id: oldest.map(({ id }) => id) });
}

export function exchange(
  storage: Storage,
  key: string,
  request: SyncRequest,
  quotaBytes: number = SYNC_TERMS.quotaBytes,
): Promise<SyncAnswer> {
  return storage.write(async (db) => {
    const account = await holdOpenAccount(db, key);
    const which = { account_key: key, id: request.device };
    const unknown = { ...which, reached: 0, batch: null, batch_revision: 0, seen_wall: 0 };
    const device = (await db.one('synced_devices', which)) ?? unknown;
    if (Math.max(request.after, request.reached) > device.reached) return { kind: 'diverged' };

    const items = new Items(db, key);
    const missed = await items.after(request.after);
    if (missed) {
      const { batch, batch_revision: revision, reached } = device;
      await keepDevice(db, { ...device, reached: Math.max(reached, missed.revision) });
      return { kind: 'behind', ...missed, taken: batch ? { batch, revision } : undefined };
    }

    const usedBytes = await items.usedBytes();
    const { rows, growth } = await items.plan(request.changes, request.after);
    const isFull = growth > 0 && usedBytes + growth > quotaBytes;
    if (rows.length === 0 || isFull)
      return { kind: isFull ? 'full' : 'current', revision: request.after, usedBytes };

    const revision = request.after + request.changes.length;
    await db.upsert('synced_items', ['account_key', 'store', 'id'], rows);
    const batch = request.batch ?? null;
    await keepDevice(db, { ...device, reached: revision, batch, batch_revision: revision });
    if (account) await db.publish(`sync/${account.name}`);
    return { kind: 'current', revision, usedBytes: usedBytes + growth };
  });
}

/** Keeps what an account's devices have stored, so that each can catch up with the others. */
export function open({ storage }: Platform): Subject {
  const { db } = storage;
  return {
    routes: { 'POST account/sync': (request, by) => exchange(storage, by.principal.key, request) },
    topics: {
      async sync(name, { key, session }) {
        if (!session || (await accountNamed(db, name))?.key !== key) throw new Refusal('not-yours');
        return { revision: await new Items(db, key).revision() };
      },
    },
  };
}
