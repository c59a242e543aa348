import type { SignedIn, SignUp } from '../../protocol/club/accounts.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { admitNewcomer } from '../club/index.ts';
import { disconnect, type Platform, type Storage, type Transaction } from '../platform/index.ts';
import { accountNamed, accountWithKey, claimName, guestOf } from './directory.ts';
import type { Registry } from './registry.ts';
import { hashOfCode, isPassword, newCode, newSecrets } from './secrets.ts';
import { beginSession } from './sessions.ts';
import type { Account } from './tables.ts';

/**
 * Does what a password or code was checked for, in one transaction. If either was replaced during
 * the check, or the account closed, nothing is done: a thief must not outlast the owner's remedy.
 */
export function unlessChanged<Result>(
  storage: Storage,
  { key, password_hash, recovery_hash }: Account,
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  return storage.write(async (transaction) => {
    // The update changes nothing, but holds the row until the commit.
    const unchanged = { key, password_hash, recovery_hash, status: 'open' } as const;
    if (!(await transaction.update('accounts', unchanged, { password_hash })))
      throw new Refusal('wrong-password');
    return work(transaction);
  });
}

/** The ways into an account, as one visitor meets them. */
export class Entrance {
  constructor(
    private readonly storage: Storage,
    private readonly registry: Registry,
    private readonly limiter: Platform['limiter'],
    private readonly address: string,
    private readonly device: string,
  ) {}

  /** The account takes over the guest's key, and so the guest's games. */
  async signUp(secret: string, { name, password, invitation }: SignUp): Promise<SignedIn> {
    const { storage } = this;
    await this.limiter.count('signUpsFromAddress', this.address);
    const { recoveryCode, secrets } = await newSecrets(password, name);
    const { key, former } = await guestOf(storage.db, secret);
    if (former?.name === name) return this.#signUpAgain(name, password);
    const standing = { status: 'open', bot: 0, admin: 0, silenced: 0 } as const;
    return storage.write(async (transaction) => {
      await admitNewcomer(transaction, invitation);
      const names = await claimName(transaction, key, name);
      if (await accountWithKey(transaction, key))
        throw new Refusal('name-taken', 'this guest has just signed up');
      await transaction.insert('accounts', {
        key,
        ...names,
        ...secrets,
        ...standing,
        created_wall: Date.now(),
      });
      await disconnect(transaction, key);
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
    const account = await this.#guessAt(name);
    if (account?.recovery_hash !== hashOfCode(code)) throw new Refusal('wrong-code');
    await this.#admit(account);
    const { key } = account;
    const { recoveryCode, secrets } = await newSecrets(password, name);
    return unlessChanged(this.storage, account, async (transaction) => {
      await transaction.update('accounts', { key }, secrets);
      await this.registry.lockOut(transaction, key);
      return { name: account.name, recoveryCode, token: await this.#begin(transaction, key) };
    });
  }

  /** Names are public, so it gives nothing away that an unknown one is refused sooner. */
  async confirm(name: string, password: string): Promise<Account> {
    const account = await this.#guessAt(name);
    if (!account || !(await isPassword(account.password_hash, password)))
      throw new Refusal('wrong-password');
    await this.#admit(account);
    return account;
  }

  /** The same guest asks for the same account, so the answer was lost, and with it the code. */
  async #signUpAgain(name: string, password: string): Promise<SignedIn> {
    const account = await this.confirm(name, password).catch((error) => {
      throw error?.code === 'wrong-password' ? new Refusal('name-taken') : error;
    });
    const recoveryCode = newCode();
    return unlessChanged(this.storage, account, async (transaction) => {
      await transaction.update(
        'accounts',
        { key: account.key },
        { recovery_hash: hashOfCode(recoveryCode) },
      );
      return { name, recoveryCode, token: await this.#begin(transaction, account.key) };
    });
  }

  /** Counted before the check, so that guesses sent all at once are counted too. */
  async #guessAt(name: string): Promise<Account | undefined> {
    const { limiter, address } = this;
    await limiter.count('guessesFromAddress', address);
    const account = await accountNamed(this.storage.db, name);
    if (!account) return undefined;
    await limiter.count('guessesAtNameFromAddress', `${account.key} ${address}`);
    await limiter.count('guessesAtName', account.key);
    return account;
  }

  async #admit({ key, status }: Account): Promise<void> {
    if (status !== 'open') throw new Refusal('account-closed');
    await this.limiter.forgive('guessesAtNameFromAddress', `${key} ${this.address}`);
  }

  #begin(transaction: Transaction, key: string): Promise<string> {
    return beginSession(transaction, key, { device: this.device });
  }
}
