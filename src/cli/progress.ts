const TERMINAL_PACE = { firstMs: 500, everyMs: 100 };
const LOG_PACE = { firstMs: 2000, everyMs: 5000 };
const CLEAR_LINE = '\r\x1b[K';

type Output = Pick<NodeJS.WriteStream, 'write' | 'isTTY' | 'columns'>;

/**
 * Progress on standard error: one line rewritten in a terminal, a line every few seconds in a log.
 * Short work shows nothing. It uses no timer, so it also works in a loop that never yields.
 */
export class Progress {
  readonly #output: Output;
  readonly #now: () => number;
  readonly #rewrites: boolean;
  readonly #everyMs: number;
  #dueAt: number;
  #onScreen = false;

  constructor(output: Output = process.stderr, now: () => number = () => performance.now()) {
    this.#output = output;
    this.#now = now;
    this.#rewrites = Boolean(output.isTTY) && process.env.TERM !== 'dumb';
    const pace = this.#rewrites ? TERMINAL_PACE : LOG_PACE;
    this.#everyMs = pace.everyMs;
    this.#dueAt = now() + pace.firstMs;
  }

  /** Call as often as you like. `fraction`, from 0 to 1, adds a percentage. */
  update(text: string, fraction?: number): void {
    if (this.#now() < this.#dueAt) return;
    this.#dueAt = this.#now() + this.#everyMs;
    const line = fraction === undefined ? text : `${Math.floor(100 * fraction)}% ${text}`;
    this.#onScreen = this.#rewrites;
    const width = (this.#output.columns || 80) - 1;
    this.#output.write(this.#rewrites ? CLEAR_LINE + line.slice(0, width) : `${line}\n`);
  }

  /** A line that stays, such as a notice. */
  note(text: string): void {
    this.clear();
    this.#output.write(`${text}\n`);
  }

  /** Call before printing a result, and when the work is done. */
  clear(): void {
    if (this.#onScreen) this.#output.write(CLEAR_LINE);
    this.#onScreen = false;
  }
}
