import { nameKeyOf } from '../../protocol/club/names.ts';
import { NO_NAME } from '../../protocol/club/terms.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { holdResults } from '../games/index.ts';
import { disconnect, type Holding, type Storage, type Transaction } from '../platform/index.ts';
import { accountNamed, claimName, holdAccount } from './directory.ts';
import { newCode, newSecrets } from './secrets.ts';
import { endSessions, sessionsOf } from './sessions.ts';
import type { Account } from './tables.ts';

const EXPORT_FORMAT = { format: 'triagonal-account', version: 1 };

type Work = (transaction: Transaction) => Promise<void>;
type Standing = Partial<Pick<Account, 'admin' | 'silenced'> & { status: 'open' }>;

/**
 * What is done to an account as a whole, by its owner, an admin or the host. A `note` is written in
 * the same transaction.
 */
export class Registry {
  constructor(
    readonly storage: Storage,
    private readonly holdings: readonly Holding[],
  ) {}

  /** By name. `part` is any part of one. */
  list(part = '', most?: number): Promise<Account[]> {
    const pattern = `%${nameKeyOf(part).replace(/[%_\\]/g, '')}%`;
    const found = this.storage.db
      .selectFrom('accounts')
      .selectAll()
      .where('name_key', 'like', pattern);
    return (most ? found.limit(most) : found).orderBy((by) => by.fn('lower', ['name'])).execute();
  }

  async named(name: string): Promise<Account> {
    const account = await accountNamed(this.storage.db, name);
    if (!account) throw new Refusal('no-such-player', name);
    return account;
  }

  rename({ key }: Account, name: string, note?: Work): Promise<void> {
    return this.change(key, note, async (transaction) => {
      await holdResults(transaction);
      await transaction.update('accounts', { key }, await claimName(transaction, key, name));
      for (const holding of this.holdings) await holding.renamed?.(transaction, key, name);
      await disconnect(transaction, key);
    });
  }

  /** The name stays taken, and the games keep it. */
  close({ key }: Account, note?: Work): Promise<void> {
    return this.#end(key, 'closed', {}, note);
  }

  /** Its sockets come back, and are then known for what the account has become. */
  set({ key }: Account, standing: Standing, note?: Work): Promise<void> {
    return this.change(key, note, async (transaction) => {
      await transaction.update('accounts', { key }, standing);
      await disconnect(transaction, key);
      if (standing.status === 'open')
        for (const holding of this.holdings) await holding.reopened?.(transaction, key);
    });
  }

  /** With a new password: shuts out everyone but the session that has set it. */
  async lockOut(transaction: Transaction, key: string, keptSession?: string): Promise<void> {
    await endSessions(transaction, key, (id) => id !== keptSession);
    for (const holding of this.holdings) await holding.lockedOut?.(transaction, key);
  }

  /** Returns the new password. Whoever had the old one, or the recovery code, is locked out. */
  async resetPassword({ key, name }: Account, note?: Work): Promise<string> {
    const password = newCode();
    const { secrets } = await newSecrets(password, name);
    await this.change(key, note, async (transaction) => {
      await transaction.update('accounts', { key }, secrets);
      await this.lockOut(transaction, key);
    });
    return password;
  }

  async delete({ key }: Account): Promise<void> {
    const { storage } = this;
    const erased = { name: NO_NAME, name_key: null, password_hash: '', recovery_hash: '' };
    await this.#end(key, 'deleted', { ...erased, admin: 0, silenced: 0, created_wall: 0 });
    for (const holding of this.holdings) await holding.afterDeletion?.(storage, key);
    await storage.write(async () => storage.backend.scrubOnCommit());
  }

  /** Changes to one account follow one another, and none follows its deletion. */
  change(key: string, note: Work | undefined, work: Work): Promise<void> {
    return this.storage.write(async (transaction) => {
      await holdAccount(transaction, key);
      await work(transaction);
      await note?.(transaction);
    });
  }

  #end(
    key: string,
    status: 'closed' | 'deleted',
    change: Partial<Account>,
    note?: Work,
  ): Promise<void> {
    return this.change(key, note, async (transaction) => {
      await holdResults(transaction);
      await transaction.update('accounts', { key }, { ...change, status });
      await endSessions(transaction, key);
      for (const holding of this.holdings) await holding[status]?.(transaction, key);
    });
  }

  async export({ key, name, bot, created_wall }: Account): Promise<Record<string, unknown>> {
    const { db } = this.storage;
    const sessions = (await sessionsOf(db, key)).map(({ current: _, ...session }) => session);
    const data = { ...EXPORT_FORMAT, name, bot: bot === 1, date: created_wall, sessions };
    for (const holding of this.holdings) Object.assign(data, await holding.exported?.(db, key));
    return data;
  }
}
