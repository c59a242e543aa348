import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { VariantId } from '../../src/rules/variant.ts';

/** The built engine, as users run it. */
export const OUR_ENGINE = 'node dist/cli.js uci';

/** A UCI engine that a benchmark questions directly. */
export class UciProbe {
  private readonly child;
  private readonly lines: AsyncIterator<string>;

  constructor(command: string) {
    this.child = spawn(command, { shell: true, stdio: ['pipe', 'pipe', 'inherit'] });
    this.lines = createInterface(this.child.stdout)[Symbol.asyncIterator]();
  }

  send(...commands: string[]): void {
    this.child.stdin.write(`${commands.join('\n')}\n`);
  }

  /** The lines up to the one that starts with `last`, and how long they took. */
  async ask(command: string, last: string): Promise<{ lines: string[]; ms: number }> {
    const startedAt = performance.now();
    const lines: string[] = [];
    this.send(command);
    while (!lines.at(-1)?.startsWith(last)) {
      const { value, done } = await this.lines.next();
      if (done) throw new Error(`The engine ended before answering "${command}"`);
      lines.push(value);
    }
    return { lines, ms: performance.now() - startedAt };
  }

  async setUp(variant: VariantId, position = 'startpos'): Promise<void> {
    this.send(`setoption name UCI_Variant value ${variant}`, 'ucinewgame', `position ${position}`);
    await this.ask('isready', 'readyok');
  }

  /** Start the command with `exec`, or this may be the memory of its shell. */
  residentMb(): number {
    const kilobytes = execFileSync('ps', ['-o', 'rss=', '-p', String(this.child.pid)]);
    return Math.round(Number(kilobytes.toString()) / 1024);
  }

  async quit(): Promise<void> {
    this.send('quit');
    await once(this.child, 'close');
  }
}

/** The number after `field` in the last line that has one. */
export function lastNumber(lines: readonly string[], field: string): number {
  const pattern = new RegExp(`\\b${field} (\\d+)`);
  return Number(pattern.exec(lines.findLast((line) => pattern.test(line)) ?? '')?.[1]);
}
