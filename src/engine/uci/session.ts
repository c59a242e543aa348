import { excerpt } from '../../notation/error.ts';
import { parseVariant } from '../../notation/variant-id.ts';
import { MAX_PERFT_DEPTH } from '../../rules/perft.ts';
import { perftReport } from '../perft-report.ts';
import { checkWholeNumber, RequestReader } from '../request.ts';
import type { GameSoFar } from '../types.ts';
import { badCommand, type GoCommand, parseGo } from './go.ts';
import { writeError } from './info.ts';
import { KnownVariants } from './known-variants.ts';
import { DEFAULT_OPTIONS, describeOptions, parseOption, type UciOptions } from './options.ts';
import { Thinker, type UciHost } from './thinker.ts';

const COMMANDS = [
  'uci',
  'debug',
  'isready',
  'setoption',
  'register',
  'ucinewgame',
  'position',
  'go',
  'stop',
  'ponderhit',
  'quit',
];

/** A `go` that has been received and not yet answered. */
interface Job {
  readonly command: GoCommand;
  readonly stopper: AbortController;
  readonly ponderHit: AbortController;
}

/** Whether only the other side can end it. */
function isOpenEnded({ command, stopper, ponderHit }: Job): boolean {
  if (stopper.signal.aborted || command.perftDepth !== undefined) return false;
  return command.isInfinite || (command.ponders && !ponderHit.signal.aborted);
}

/** The UCI protocol as a thin layer over the engine. */
export class UciSession {
  private readonly defaults: UciOptions;
  private readonly variants: KnownVariants;
  private options: UciOptions;
  private game: GameSoFar;
  private readonly thinker: Thinker;
  private readonly reader = new RequestReader();
  private readonly jobs = new Set<Job>();
  private running: { readonly job: Job; readonly done: Promise<void> } | undefined;
  private queue = Promise.resolve();

  constructor(
    private readonly host: UciHost,
    start: GameSoFar = { variant: DEFAULT_OPTIONS.variant },
  ) {
    this.reader.position(start);
    this.game = start;
    this.defaults = { ...DEFAULT_OPTIONS, variant: parseVariant(start.variant) };
    this.variants = new KnownVariants((path) => host.readRuleFile(path), this.defaults.variant);
    this.options = this.defaults;
    this.thinker = new Thinker(host, this.options);
  }

  /** Takes one line of input, and says whether more is wanted. Commands are carried out in order. */
  receive(line: string): boolean {
    const given = line.trim().split(/\s+/);
    // UCI has unknown words before a command skipped.
    const [command, ...words] = given.slice(
      Math.max(
        0,
        given.findIndex((word) => COMMANDS.includes(word)),
      ),
    );
    this.interrupt(command);
    const job = command === 'go' ? this.addJob(parseGo(words)) : undefined;
    this.queue = this.queue
      .then(() => (job ? this.go(job) : this.execute(command, words, line)))
      .catch((error) => this.host.send(writeError(error)));
    return command !== 'quit';
  }

  /** The input has ended: a search with a limit is finished first. */
  async close(): Promise<void> {
    for (const job of this.jobs) if (isOpenEnded(job)) job.stopper.abort();
    await this.queue;
    await this.running?.done;
    this.thinker.close();
  }

  /** An earlier command may be waiting for a search, so what ends one acts at once. */
  private interrupt(command: string): void {
    for (const job of this.jobs) {
      if (command === 'ponderhit') job.ponderHit.abort();
      // Scripts send `quit` right after `go perft`, and want the count.
      const isQuit = command === 'quit' && job.command.perftDepth === undefined;
      if (command === 'stop' || isQuit || (command === 'go' && isOpenEnded(job)))
        job.stopper.abort();
    }
  }

  private addJob(command: GoCommand): Job {
    const job = { command, stopper: new AbortController(), ponderHit: new AbortController() };
    this.jobs.add(job);
    return job;
  }

  private async execute(command: string, words: readonly string[], line: string): Promise<void> {
    switch (command) {
      case '':
      case 'debug':
      case 'register':
      case 'ponderhit':
        return;
      case 'uci':
        return this.sendAll([
          `id name ${this.host.name}`,
          'id author the Triagonal contributors',
          ...describeOptions(this.defaults, this.variants),
          'uciok',
        ]);
      case 'isready':
        if (!this.running) await this.thinker.ready();
        return this.host.send('readyok');
      case 'setoption':
        return this.setOptions(parseOption(line, this.variants));
      case 'ucinewgame':
        await this.awaitSearch();
        return this.thinker.newGame();
      case 'position':
        return this.setPosition(words);
      case 'stop':
      case 'quit':
        return this.running?.done;
      default:
        throw badCommand(`unknown command "${excerpt(command)}"`);
    }
  }

  private async setOptions(changes: Partial<UciOptions>): Promise<void> {
    await this.awaitSearch();
    const before = this.options;
    this.options = { ...before, ...changes };
    const { variant } = this.options;
    if (variant.key !== before.variant.key) this.game = { variant };
    if (changes.threads || changes.hashMb) this.thinker.resize(this.options);
  }

  private setPosition(words: readonly string[]): void {
    const movesAt = words.includes('moves') ? words.indexOf('moves') : words.length;
    const [kind, ...fields] = words.slice(0, movesAt);
    if (
      kind !== 'fen' &&
      (kind !== 'startpos' || (fields.length > 0 && movesAt === words.length))
    ) {
      throw badCommand(
        'write position startpos or position fen STRING, then moves if there are any',
      );
    }
    const game = {
      variant: this.options.variant,
      fen: kind === 'fen' ? fields.join(' ') : undefined,
      moves: words.slice(movesAt + 1),
    };
    this.reader.position(game);
    this.game = game;
  }

  private async go(job: Job): Promise<void> {
    await this.running?.done;
    const { command, stopper, ponderHit } = job;
    this.sendAll(command.complaints.map(writeError));
    const signals = { stop: stopper.signal, ponderHit: ponderHit.signal };
    const work =
      command.perftDepth === undefined
        ? this.thinker.answer(this.game, command, this.options, signals)
        : this.count(command.perftDepth, stopper.signal);
    const done = work
      .catch((error) => this.host.send(writeError(error)))
      .finally(() => {
        this.jobs.delete(job);
        this.running = undefined;
      });
    this.running = { job, done };
    // Scripts wait for the end of a count with `isready`.
    if (command.perftDepth !== undefined) await done;
  }

  private async count(depth: number, signal: AbortSignal): Promise<void> {
    checkWholeNumber('The perft depth', depth, 0, MAX_PERFT_DEPTH);
    for await (const line of perftReport(this.reader.position(this.game), depth, signal))
      this.host.send(line);
    if (signal.aborted) this.host.send('info string the count was stopped');
  }

  private async awaitSearch(): Promise<void> {
    if (this.running && isOpenEnded(this.running.job))
      throw badCommand('a search is running: send stop first');
    await this.running?.done;
  }

  private sendAll(lines: Iterable<string>): void {
    for (const line of lines) this.host.send(line);
  }
}
