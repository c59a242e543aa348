/** Allows `burst` things at once, and one more every `refillMs`. */
export class TokenBucket {
  /** The time at which the bucket will be full again. */
  #fullAt = 0;

  constructor(
    private readonly burst: number,
    private readonly refillMs: number,
  ) {}

  get full(): boolean {
    return this.#fullAt <= performance.now();
  }

  take(): boolean {
    const now = performance.now();
    const owedMs = Math.max(0, this.#fullAt - now);
    if (owedMs > (this.burst - 1) * this.refillMs) return false;
    this.#fullAt = now + owedMs + this.refillMs;
    return true;
  }
}

/** A bucket for each key, such as an address. */
export class TokenBuckets {
  readonly #buckets = new Map<string, TokenBucket>();

  constructor(
    private readonly burst: number,
    private readonly refillMs: number,
  ) {}

  take(key: string): boolean {
    const bucket = this.#buckets.get(key) ?? new TokenBucket(this.burst, this.refillMs);
    this.#buckets.set(key, bucket);
    return bucket.take();
  }

  forgetFull(): void {
    for (const [key, { full }] of this.#buckets) if (full) this.#buckets.delete(key);
  }
}
