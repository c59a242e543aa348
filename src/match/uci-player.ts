import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import type { GameSoFar, Score, SearchLimits } from '../engine/types.ts';
import { parseInfoScore } from '../engine/uci/info.ts';
import { excerpt } from '../notation/error.ts';
import { parseVariant } from '../notation/variant-id.ts';
import type { VariantLike } from '../rules/variant.ts';
import { Forfeit, type Player, type Reply } from './player.ts';

export interface UciCommand {
  readonly name: string;
  /** A shell command. */
  readonly command: string;
  /** The rule file, if the rule set is not built in. */
  readonly variantPath?: string;
  readonly options: readonly (readonly [name: string, value: string])[];
  /** How long it may take beyond its time, or over any other answer. */
  readonly patienceMs: number;
}

// A process group of its own lets a hung engine be ended together with whatever started it.
const HAS_PROCESS_GROUPS = process.platform !== 'win32';

function writeGo({ depth, nodes, moveTimeMs, clock }: SearchLimits): string {
  const fields = {
    depth,
    nodes,
    movetime: moveTimeMs,
    wtime: clock?.remainingMs.white,
    btime: clock?.remainingMs.black,
    winc: clock?.incrementMs?.white,
    binc: clock?.incrementMs?.black,
  };
  const given = Object.entries(fields).flatMap(([name, value]) =>
    value === undefined ? [] : [name, Math.round(value)],
  );
  return ['go', ...given].join(' ');
}

/** A UCI engine in a process of its own. After a failure it is started afresh for the next game. */
export class UciPlayer implements Player {
  readonly name: string;
  private child: ChildProcessByStdio<Writable, Readable, null> | undefined;
  private listener: { onLine(line: string): void; onEnd(cause: string): void } | undefined;

  constructor(private readonly engine: UciCommand) {
    this.name = engine.name;
  }

  async newGame(variant: VariantLike): Promise<void> {
    if (!this.child) {
      this.start();
      await this.ask('uci', 'uciok');
      for (const [name, value] of [...this.variantOptions(variant), ...this.engine.options]) {
        this.send(`setoption name ${name} value ${value}`);
      }
    }
    this.send('ucinewgame');
    await this.ask('isready', 'readyok');
  }

  private variantOptions(variant: VariantLike): UciCommand['options'] {
    const { variantPath } = this.engine;
    const choice = ['UCI_Variant', parseVariant(variant).id] as const;
    return variantPath === undefined ? [choice] : [['VariantPath', variantPath], choice];
  }

  async chooseMove(
    { fen, moves = [] }: GameSoFar,
    limits: SearchLimits,
    allowedMs = 0,
  ): Promise<Reply> {
    this.send(
      `position ${fen ? `fen ${fen}` : 'startpos'}${moves.length > 0 ? ` moves ${moves.join(' ')}` : ''}`,
    );
    let score: Score | undefined;
    const answer = await this.ask(writeGo(limits), 'bestmove', allowedMs, (line) => {
      score = parseInfoScore(line) ?? score;
    });
    return { move: answer.split(/\s+/)[1] ?? '', score };
  }

  /** Asks for the move at once. */
  stop(): void {
    this.send('stop');
  }

  close(): void {
    const pid = this.child?.pid;
    this.child = undefined;
    this.listener?.onEnd('was closed');
    if (pid === undefined) return;
    try {
      process.kill(HAS_PROCESS_GROUPS ? -pid : pid, 'SIGKILL');
    } catch {
      // It has ended already.
    }
  }

  private start(): void {
    const child = spawn(this.engine.command, {
      shell: true,
      detached: HAS_PROCESS_GROUPS,
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    const onEnd = (cause: string): void => {
      if (this.child !== child) return;
      this.child = undefined;
      this.listener?.onEnd(cause);
    };
    child.on('error', (error) => onEnd(`could not be started: ${error.message}`));
    child.on('close', (status, signal) => onEnd(`ended with ${signal ?? `status ${status}`}`));
    // Writing to an engine that has ended fails; its end is what gets reported.
    child.stdin.on('error', () => undefined);
    createInterface(child.stdout).on(
      'line',
      (line) => this.child === child && this.listener?.onLine(line.trim()),
    );
    this.child = child;
  }

  private send(line: string): void {
    this.child?.stdin.write(`${line}\n`);
  }

  private ask(
    command: string,
    answer: string,
    allowedMs = 0,
    onOtherLine?: (line: string) => void,
  ): Promise<string> {
    return new Promise((resolve, reject) => {
      if (!this.child) throw new Forfeit('ended unasked');
      const settle = (): void => {
        clearTimeout(timer);
        this.listener = undefined;
      };
      const fail = (cause: string): void => {
        settle();
        this.close();
        reject(new Forfeit(cause));
      };
      const timer = setTimeout(
        () => fail(`did not answer "${command}"`),
        allowedMs + this.engine.patienceMs,
      );
      this.listener = {
        onEnd: fail,
        onLine: (line) => {
          if (line.startsWith('info string error'))
            return fail(`refused a command (${excerpt(line.slice('info string '.length))})`);
          if (!line.startsWith(answer)) return onOtherLine?.(line);
          settle();
          resolve(line);
        },
      };
      this.send(command);
    });
  }
}
