import { createInterface, type Interface } from 'node:readline';
import { STOP_SIGNALS } from '../../server/platform/replace-file.ts';
import type { Screen } from './board-text.ts';

const PROMPT = '> ';
const PIPED_COLUMNS = 80;

/** The keyboard and screen of a game, or the pipes that stand in for them. */
export class Terminal {
  readonly isInteractive = Boolean(process.stdin.isTTY);
  readonly #interruption = new AbortController();
  readonly #color =
    Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  readonly #readline: Interface;
  readonly #lines: AsyncIterator<string>;
  #isClosed = false;

  constructor(commands: readonly string[]) {
    this.#readline = createInterface({
      input: process.stdin,
      output: process.stdout,
      prompt: PROMPT,
      // Line editing moves the cursor with escape codes, which plain output must not have.
      terminal: this.isInteractive && this.#color,
      completer: (start: string) => [commands.filter((name) => name.startsWith(start)), start],
    });
    this.#lines = this.#readline[Symbol.asyncIterator]();
    const interrupt = (): void => {
      this.#interruption.abort();
      this.close();
    };
    this.#readline.on('SIGINT', interrupt).on('error', interrupt);
    this.#readline.on('close', () => {
      this.#isClosed = true;
    });
    for (const signal of STOP_SIGNALS) process.on(signal, interrupt);
  }

  /** Aborts on Ctrl-C, or when the terminal goes away. */
  get interrupted(): AbortSignal {
    return this.#interruption.signal;
  }

  get screen(): Screen {
    const { columns, rows } = process.stdout;
    return { columns: columns || PIPED_COLUMNS, rows: rows || Infinity, color: this.#color };
  }

  /** Undefined at the end of the input. */
  async readLine(): Promise<string | undefined> {
    if (this.interrupted.aborted) return undefined;
    if (this.isInteractive && !this.#isClosed) this.#readline.prompt();
    const { value } = await this.#lines.next().catch(() => ({ value: undefined }));
    return value;
  }

  show(text: string): void {
    console.log(text);
  }

  /** Breaks lines between words, where the terminal would cut through a move. */
  say(text: string): void {
    this.show(this.#wrap(text));
  }

  complain(text: string): void {
    console.error(this.#wrap(text));
  }

  close(): void {
    this.#readline.close();
  }

  #wrap(text: string): string {
    const line = new RegExp(`(.{1,${this.screen.columns}}|\\S+)(?: +|$)`, 'g');
    return text.replace(line, '$1\n').trimEnd();
  }
}
