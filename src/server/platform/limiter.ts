import { Refusal, type RefusalCode } from '../../protocol/refusal.ts';
import { SECOND_MS } from '../../protocol/terms.ts';
import { guestKeyOf } from './ids.ts';
import type { Storage } from './storage/storage.ts';
import type { Subject } from './subject.ts';

/** Allows `most` things at once, and as many again in the course of `withinMs`. */
export interface Rate {
  readonly most: number;
  readonly withinMs: number;
  /** By default `too-many-attempts`. */
  readonly refusal?: RefusalCode;
  /** Whether all instances count together. That takes the database, so not inside a transaction. */
  readonly shared?: boolean;
}

/** What one party has used of a rate: a token bucket. */
export class Allowance {
  /** The time at which nothing is owed any more. */
  #wholeAt = 0;

  constructor(private readonly rate: Rate) {}

  get whole(): boolean {
    return this.#wholeAt <= performance.now();
  }

  /** How long it is until `take` succeeds. */
  get waitMs(): number {
    const { most, withinMs } = this.rate;
    // Rounded, or an error in the sum's last digit could refuse the last use that is allowed.
    return Math.max(
      0,
      Math.round(this.#wholeAt - performance.now() - (withinMs - withinMs / most)),
    );
  }

  take(): boolean {
    if (this.waitMs > 0) return false;
    this.#wholeAt =
      Math.max(this.#wholeAt, performance.now()) + this.rate.withinMs / this.rate.most;
    return true;
  }
}

/**
 * An allowance for each rate and party. They are in memory only, and instances tell one another of
 * each use, so that no address is ever stored, not even as a hash.
 */
export class Limiter<Name extends string> implements Subject {
  readonly #allowances = new Map<string, Allowance>();

  constructor(
    private readonly storage: Storage,
    private readonly rates: Readonly<Record<Name, Rate>>,
  ) {
    storage.onNotice('used', ({ id }) => {
      const name = id.split(' ')[0] as Name;
      // An instance of another version may know other rates.
      if (name in rates) this.#allowance(name, id).take();
    });
    storage.onNotice('forgiven', ({ id }) => this.#allowances.delete(id));
  }

  /** Counts one use by `who`, such as an address or a player's key, and refuses one too many. */
  async count(name: Name, who: string): Promise<void> {
    const id = this.#idOf(name, who);
    const allowance = this.#allowance(name, id);
    if (allowance.take()) return this.#tellOthers(name, 'used', id);
    const { refusal = 'too-many-attempts' }: Rate = this.rates[name];
    throw new Refusal(refusal, `try again in ${Math.ceil(allowance.waitMs / SECOND_MS)} s`);
  }

  forgive(name: Name, who: string): Promise<void> {
    const id = this.#idOf(name, who);
    this.#allowances.delete(id);
    return this.#tellOthers(name, 'forgiven', id);
  }

  async tick(): Promise<void> {
    for (const [id, { whole }] of this.#allowances) if (whole) this.#allowances.delete(id);
  }

  #idOf(name: Name, who: string): string {
    return `${name} ${this.rates[name].shared ? guestKeyOf(who) : who}`;
  }

  #allowance(name: Name, id: string): Allowance {
    const allowance = this.#allowances.get(id) ?? new Allowance(this.rates[name]);
    this.#allowances.set(id, allowance);
    return allowance;
  }

  async #tellOthers(name: Name, about: string, id: string): Promise<void> {
    if (this.rates[name].shared)
      await this.storage.write((transaction) => transaction.notify([{ about, id }]));
  }
}
