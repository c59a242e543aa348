import { SYNC_TERMS, type SyncItem } from '../../protocol/club/sync.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { Db, Tables } from '../platform/index.ts';

type Row = Tables['synced_items'];

function itemOf({ store, id, content }: Row): SyncItem {
  return { store, id, content: content === null ? undefined : JSON.parse(content) };
}

/** One account's items. */
export class Items {
  constructor(
    private readonly db: Db,
    private readonly key: string,
  ) {}

  get #own() {
    return this.db.selectFrom('synced_items').where('account_key', '=', this.key);
  }

  async all(): Promise<SyncItem[]> {
    const kept = this.#own.where('content', 'is not', null).orderBy('store').orderBy('id');
    return (await kept.selectAll().execute()).map(itemOf);
  }

  /** The next batch of changes, if there are any. */
  async after(revision: number): Promise<{ items: SyncItem[]; revision: number } | undefined> {
    const later = this.#own.where('revision', '>', revision).orderBy('revision');
    const sizes = await later.select(['revision', 'bytes']).limit(SYNC_TERMS.batchItems).execute();
    let total = 0;
    const last = sizes.find(({ bytes }, index) => {
      total += bytes;
      return total > SYNC_TERMS.batchBytes || index === sizes.length - 1;
    });
    if (!last) return undefined;
    const rows = await later.where('revision', '<=', last.revision).selectAll().execute();
    return { items: rows.map(itemOf), revision: last.revision };
  }

  async revision(): Promise<number> {
    const latest = this.#own.select('revision').orderBy('revision', 'desc').limit(1);
    return (await latest.executeTakeFirst())?.revision ?? 0;
  }

  async usedBytes(): Promise<number> {
    const sum = this.#own.select(({ fn }) => fn.sum('bytes').as('bytes'));
    return Number((await sum.executeTakeFirstOrThrow()).bytes);
  }

  /** The changes as rows that follow `revision`, and by how much they would make the account grow. */
  async plan(
    changes: readonly SyncItem[],
    revision: number,
  ): Promise<{ rows: Row[]; growth: number }> {
    const rows = new Map<string, Row>();
    for (const [index, { store, id, content }] of changes.entries()) {
      const json = content ? JSON.stringify(content) : null;
      const size = Buffer.byteLength(json ?? '');
      if (size > SYNC_TERMS.itemBytes)
        throw new Refusal('bad-message', `an item has at most ${SYNC_TERMS.itemBytes} bytes`);
      const bytes = size + SYNC_TERMS.overheadBytes;
      const row = { account_key: this.key, store, id, bytes, content: json };
      rows.set(`${store}/${id}`, { ...row, revision: revision + index + 1 });
    }
    let growth = [...rows.values()].reduce((sum, { bytes }) => sum + bytes, 0);
    for (const store of new Set(changes.map((item) => item.store))) {
      const ids = changes.filter((item) => item.store === store).map(({ id }) => id);
      const replaced = this.#own.where('store', '=', store).where('id', 'in', ids);
      for (const { bytes } of await replaced.select('bytes').execute()) growth -= bytes;
    }
    return { rows: [...rows.values()], growth };
  }
}
