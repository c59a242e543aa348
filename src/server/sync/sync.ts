import { SYNC_TERMS, type SyncAnswer, type SyncRequest } from '../../protocol/club/sync.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { accountNamed, holdOpenAccount } from '../accounts/directory.ts';
import type { Holding } from '../platform/holding.ts';
import type { Routes } from '../platform/http/routes.ts';
import type { Db, Tables } from '../platform/storage/schema.ts';
import type { Storage } from '../platform/storage/storage.ts';
import type { Subject, TopicReaders } from '../platform/subject.ts';
import { publishTopic } from '../platform/topics.ts';
import { Items } from './items.ts';

export const syncHolding: Holding = {
  exported: async (db, key) => ({ synced: await new Items(db, key).all() }),
  async deleted(_storage, transaction, key) {
    for (const table of ['synced_items', 'synced_devices'] as const)
      await transaction.deleteFrom(table).where('account_key', '=', key).execute();
  },
};

async function keepDevice(db: Db, device: Tables['synced_devices'], isNew: boolean): Promise<void> {
  const row = { ...device, seen_wall: Date.now() };
  await db
    .insertInto('synced_devices')
    .values(row)
    .onConflict((conflict) => conflict.columns(['account_key', 'id']).doUpdateSet(row))
    .execute();
  if (!isNew) return;
  const own = db.selectFrom('synced_devices').where('account_key', '=', row.account_key);
  const latest = own.select('id').orderBy('seen_wall', 'desc').limit(SYNC_TERMS.devices);
  const older = db.deleteFrom('synced_devices').where('account_key', '=', row.account_key);
  await older.where('id', 'not in', latest).execute();
}

/** Keeps what an account's devices have stored, so that each can catch up with the others. */
export class Sync implements Subject {
  readonly routes: Routes = {
    'POST account/sync': (request, { principal }) => this.exchange(principal.key, request),
  };
  readonly topics: TopicReaders = {
    sync: async (name, { key, session }) => {
      const { db } = this.storage;
      if (!session || (await accountNamed(db, name))?.key !== key) throw new Refusal('not-yours');
      return { revision: await new Items(db, key).revision() };
    },
  };

  constructor(
    private readonly storage: Storage,
    private readonly quotaBytes: number = SYNC_TERMS.quotaBytes,
  ) {}

  exchange(key: string, request: SyncRequest): Promise<SyncAnswer> {
    return this.storage.write(async (db) => {
      const account = await holdOpenAccount(this.storage, db, key);
      const own = db.selectFrom('synced_devices').selectAll().where('account_key', '=', key);
      const known = await own.where('id', '=', request.device).executeTakeFirst();
      const device = known ?? {
        account_key: key,
        id: request.device,
        reached: 0,
        batch: null,
        batch_revision: 0,
        seen_wall: 0,
      };
      if (Math.max(request.after, request.reached) > device.reached) return { kind: 'diverged' };

      const items = new Items(db, key);
      const missed = await items.after(request.after);
      if (missed) {
        await keepDevice(
          db,
          { ...device, reached: Math.max(device.reached, missed.revision) },
          !known,
        );
        const taken = device.batch
          ? { batch: device.batch, revision: device.batch_revision }
          : undefined;
        return { kind: 'behind', ...missed, taken };
      }

      const usedBytes = await items.usedBytes();
      const { rows, growth } = await items.plan(request.changes, request.after);
      const isFull = growth > 0 && usedBytes + growth > this.quotaBytes;
      if (rows.length === 0 || isFull)
        return { kind: isFull ? 'full' : 'current', revision: request.after, usedBytes };

      const revision = request.after + request.changes.length;
      await items.write(rows);
      const batch = request.batch ?? null;
      await keepDevice(
        db,
        { ...device, reached: revision, batch, batch_revision: revision },
        !known,
      );
      if (account) await publishTopic(this.storage, db, `sync/${account.name}`);
      return { kind: 'current', revision, usedBytes: usedBytes + growth };
    });
  }
}
