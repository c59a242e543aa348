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
