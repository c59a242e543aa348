import { NO_NAME } from '../../protocol/club/terms.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { Holding } from '../platform/holding.ts';
import { disconnect } from '../platform/platform.ts';
import type { Storage } from '../platform/storage/storage.ts';
import { accountNamed, claimName, updateAccount } from './directory.ts';
import { renameInGames } from './game-names.ts';
import { hashNewPassword, hashOfCode, newCode } from './secrets.ts';
import { endSessions, sessionsOf } from './sessions.ts';
import type { Account } from './tables.ts';

const EXPORT_FORMAT = { format: 'triagonal-account', version: 1 };

/** What is done to an account as a whole, by its owner or from the host's command line. */
export class Registry {
  constructor(
    readonly storage: Storage,
    private readonly holdings: readonly Holding[],
  ) {}

  list(): Promise<Account[]> {
    const all = this.storage.db.selectFrom('accounts').selectAll();
    return all.where('status', '!=', 'deleted').orderBy('name_key').execute();
  }

  async named(name: string): Promise<Account> {
    const account = await accountNamed(this.storage.db, name);
    if (!account) throw new Refusal('no-such-player', name);
    return account;
  }

  rename({ key }: Account, name: string): Promise<void> {
    const { storage } = this;
    return storage.write(async (transaction) => {
      await storage.lock(transaction, `account ${key}`);
      await renameInGames(storage, transaction, key, name);
      await updateAccount(transaction, key, await claimName(storage, transaction, key, name));
      for (const holding of this.holdings) await holding.renamed?.(storage, transaction, key, name);
      await disconnect(storage, transaction, key);
    });
  }

  /** The name stays taken, and the games keep it. */
  close({ key }: Account): Promise<void> {
    const { storage } = this;
    return storage.write(async (transaction) => {
      await storage.lock(transaction, `account ${key}`);
      await storage.lock(transaction, 'finished');
      await updateAccount(transaction, key, { status: 'closed' });
      await endSessions(storage, transaction, key);
      for (const holding of this.holdings) await holding.closed?.(storage, transaction, key);
    });
  }

  reopen({ key }: Account): Promise<void> {
    return this.storage.write((transaction) => updateAccount(transaction, key, { status: 'open' }));
  }

  /** Returns the new password. Whoever had the old one, or the recovery code, is locked out. */
  async resetPassword({ key, name }: Account): Promise<string> {
    const password = newCode();
    const change = {
      password_hash: await hashNewPassword(password, name),
      recovery_hash: hashOfCode(newCode()),
    };
    await this.storage.write(async (transaction) => {
      await updateAccount(transaction, key, change);
      await endSessions(this.storage, transaction, key);
    });
    return password;
  }

  delete({ key }: Account): Promise<void> {
    const { storage } = this;
    return storage.write(async (transaction) => {
      await storage.lock(transaction, `account ${key}`);
      await renameInGames(storage, transaction, key, NO_NAME);
      const erased = { name: NO_NAME, name_key: null, password_hash: '', recovery_hash: '' };
      await updateAccount(transaction, key, { ...erased, status: 'deleted', created_wall: 0 });
      await endSessions(storage, transaction, key);
      for (const holding of this.holdings) await holding.deleted?.(storage, transaction, key);
    });
  }

  async export({ key, name, bot, created_wall }: Account): Promise<Record<string, unknown>> {
    const { db } = this.storage;
    const sessions = (await sessionsOf(db, key)).map(({ current: _, ...session }) => session);
    const data = { ...EXPORT_FORMAT, name, bot: bot === 1, date: created_wall, sessions };
    for (const holding of this.holdings) Object.assign(data, await holding.exported(db, key));
    return data;
  }
}
