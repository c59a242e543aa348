import type { Db } from './storage/schema.ts';
import type { Storage } from './storage/storage.ts';

/** What another subject keeps about an account. It needs no running server, only the database. */
export interface Holding {
  /** Its parts of the account's export. */
  exported(db: Db, key: string): Promise<Record<string, unknown>>;
  renamed?(storage: Storage, transaction: Db, key: string, name: string): Promise<void>;
  /** The password has been replaced, so nothing may go on that was begun without a session. */
  lockedOut?(transaction: Db, key: string): Promise<void>;
  closed?(storage: Storage, transaction: Db, key: string): Promise<void>;
  reopened?(storage: Storage, transaction: Db, key: string): Promise<void>;
  deleted?(storage: Storage, transaction: Db, key: string): Promise<void>;
  /** For erasing that is too long for one transaction. */
  afterDeletion?(storage: Storage, key: string): Promise<void>;
}
