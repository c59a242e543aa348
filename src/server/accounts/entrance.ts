import type { SignedIn } from '../../protocol/club/accounts.ts';
import { nameKeyOf } from '../../protocol/club/names.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { disconnect, type Platform } from '../platform/platform.ts';
import type { Db } from '../platform/storage/schema.ts';
import type { Storage } from '../platform/storage/storage.ts';
import { accountNamed, accountWithKey, claimName, updateAccount } from './directory.ts';
import { hashNewPassword, hashOfCode, isPassword, newCode } from './secrets.ts';
import { beginSession, endSessions } from './sessions.ts';
import type { Account } from './tables.ts';

/**
 * Does what a password or code was checked for, in one transaction. If either was replaced during
 * the check, or the account closed, nothing is done: a thief must not outlast the owner's remedy.
 */
export function unlessChanged<Result>(
  storage: Storage,
  { key, password_hash, recovery_hash }: Account,
  work: (transaction: Db) => Promise<Result>,
): Promise<Result> {
  return storage.write(async (transaction) => {
    // The update changes nothing, but holds the row until the commit.
    const held = await transaction
      .updateTable('accounts')
      .set({ password_hash })
      .where((is) => is.and({ key, password_hash, recovery_hash, status: 'open' }))
      .returning('key')
      .executeTakeFirst();
    if (!held) throw new Refusal('wrong-password');
    return work(transaction);
  });
}

/** The ways into an account, as one visitor meets them. */
export class Entrance {
  constructor(
    private readonly storage: Storage,
    private readonly limiter: Platform['limiter'],
    private readonly address: string,
    private readonly device: string,
  ) {}

  /** The account takes over the guest's key, and so the guest's games. */
  async signUp(key: string, name: string, password: string): Promise<SignedIn> {
    const { storage } = this;
    await this.limiter.count('signUpsFromAddress', this.address);
    const password_hash = await hashNewPassword(password, name);
    const recoveryCode = newCode();
    const secrets = { password_hash, recovery_hash: hashOfCode(recoveryCode) };
    return storage.write(async (transaction) => {
      const names = await claimName(storage, transaction, key, name);
      if (await accountWithKey(transaction, key))
        throw new Refusal('name-taken', 'this guest has just signed up');
      await transaction
        .insertInto('accounts')
        .values({ key, ...names, ...secrets, status: 'open', bot: 0, created_wall: Date.now() })
        .execute();
      await disconnect(storage, transaction, key);
      return { name, recoveryCode, token: await this.#begin(transaction, key) };
    });
  }

  async signIn(name: string, password: string): Promise<SignedIn> {
    const account = await this.confirm(name, password);
    return unlessChanged(this.storage, account, async (transaction) => ({
      name: account.name,
      token: await this.#begin(transaction, account.key),
    }));
  }

  /** Sets a new password and a new code, and ends every session. */
  async recover(name: string, code: string, password: string): Promise<SignedIn> {
    await this.#countGuess(name);
    const account = await accountNamed(this.storage.db, name);
    if (account?.recovery_hash !== hashOfCode(code)) throw new Refusal('wrong-code');
    await this.#admit(account);
    const { key } = account;
    const password_hash = await hashNewPassword(password, name);
    const recoveryCode = newCode();
    const secrets = { password_hash, recovery_hash: hashOfCode(recoveryCode) };
    return unlessChanged(this.storage, account, async (transaction) => {
      await updateAccount(transaction, key, secrets);
      await endSessions(this.storage, transaction, key);
      return { name: account.name, recoveryCode, token: await this.#begin(transaction, key) };
    });
  }

  /** Names are public, so it gives nothing away that an unknown one is refused sooner. */
  async confirm(name: string, password: string): Promise<Account> {
    await this.#countGuess(name);
    const account = await accountNamed(this.storage.db, name);
    if (!account || !(await isPassword(account.password_hash, password)))
      throw new Refusal('wrong-password');
    await this.#admit(account);
    return account;
  }

  /** Before the check, so that guesses sent all at once are counted too. */
  async #countGuess(name: string): Promise<void> {
    const { limiter, address } = this;
    await limiter.count('guessesFromAddress', address);
    await limiter.count('guessesAtNameFromAddress', `${nameKeyOf(name)} ${address}`);
    await limiter.count('guessesAtName', nameKeyOf(name));
  }

  async #admit({ name_key, status }: Account): Promise<void> {
    if (status !== 'open') throw new Refusal('account-closed');
    await this.limiter.forgive('guessesAtNameFromAddress', `${name_key} ${this.address}`);
  }

  #begin(transaction: Db, key: string): Promise<string> {
    return beginSession(this.storage, transaction, key, { device: this.device });
  }
}
