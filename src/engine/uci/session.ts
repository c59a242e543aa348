import { excerpt } from '../../notation/error.ts';
import { parseVariant } from '../../notation/variant-id.ts';
import { MAX_PERFT_DEPTH } from '../../rules/perft.ts';
import { TOP_LEVEL } from '../levels.ts';
import { perftReport } from '../perft-report.ts';
import { candidatesOf, checkLimits, checkWholeNumber, RequestReader } from '../request.ts';
import type { ThreadedEngine } from '../threaded-engine.ts';
import type { EngineOptions, GameSoFar, SearchRequest } from '../types.ts';
import { badCommand, type GoCommand, parseGo } from './go.ts';
import { writeInfo } from './info.ts';
import { DEFAULT_OPTIONS, describeOptions, parseOption, type UciOptions } from './options.ts';

export interface UciHost {
  readonly name: string;
  createEngine(options: EngineOptions): ThreadedEngine;
  send(line: string): void;
}

interface RunningSearch {
  readonly signal: AbortSignal;
  readonly isInfinite: boolean;
  readonly done: Promise<void>;
}

/** The UCI protocol as a thin layer over the engine. */
export class UciSession {
  private options: UciOptions;
  private game: GameSoFar;
  private engine: ThreadedEngine;
  private readonly reader = new RequestReader();
  private running: RunningSearch | undefined;
  private queue = Promise.resolve();
  /** Ends every search that was asked for so far, whether or not it has begun. */
  private stopper = new AbortController();

  constructor(
    private readonly host: UciHost,
    start: GameSoFar = { variant: DEFAULT_OPTIONS.variant },
  ) {
    this.reader.position(start);
    this.game = start;
    this.options = { ...DEFAULT_OPTIONS, variant: parseVariant(start.variant).id };
    this.engine = host.createEngine(this.options);
  }

  /** Takes one line of input, and says whether more is wanted. Commands are carried out in order. */
  receive(line: string): boolean {
    const [command, ...words] = line.trim().split(/\s+/);
    // An earlier command may be waiting for a search, so these two act at once.
    if (command === 'stop' || command === 'quit') this.stopSearches();
    const { signal } = this.stopper;
    this.queue = this.queue
      .then(() => this.execute(command, words, signal))
      .catch((error) => this.report(error));
    return command !== 'quit';
  }

  /** The input has ended: a search with a limit is finished first. */
  async close(): Promise<void> {
    await this.queue;
    if (this.running?.isInfinite) this.stopSearches();
    await this.running?.done;
    this.engine.close();
  }

  private stopSearches(): void {
    this.stopper.abort();
    this.stopper = new AbortController();
  }

  private async execute(
    command: string,
    words: readonly string[],
    signal: AbortSignal,
  ): Promise<void> {
    switch (command) {
      case '':
      case 'debug':
        return;
      case 'uci':
        return this.sendAll([
          `id name ${this.host.name}`,
          'id author the Triagonal contributors',
          ...describeOptions(DEFAULT_OPTIONS),
          'uciok',
        ]);
      case 'isready':
        if (!this.running) await this.engine.ready();
        return this.host.send('readyok');
      case 'setoption':
        return this.setOptions(parseOption(words));
      case 'ucinewgame':
        await this.awaitSearch();
        return this.engine.newGame();
      case 'position':
        return this.setPosition(words);
      case 'go':
        return this.go(parseGo(words), signal);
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
    const { variant, threads, hashMb } = this.options;
    if (variant !== before.variant) this.game = { variant };
    if (threads === before.threads && hashMb === before.hashMb) return;
    this.engine.close();
    this.engine = this.host.createEngine({ threads, hashMb });
  }

  private setPosition(words: readonly string[]): void {
    const movesAt = words.includes('moves') ? words.indexOf('moves') : words.length;
    const [kind, ...fields] = words.slice(0, movesAt);
    if (kind !== 'fen' && (kind !== 'startpos' || fields.length > 0)) {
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

  private async go(
    { limits, isInfinite, searchMoves, perftDepth }: GoCommand,
    signal: AbortSignal,
  ): Promise<void> {
    await this.awaitSearch();
    const position = this.reader.position(this.game);
    if (perftDepth !== undefined) {
      checkWholeNumber('The perft depth', perftDepth, 0, MAX_PERFT_DEPTH);
      return this.sendAll(perftReport(position, perftDepth));
    }
    const { multiPv, level } = this.options;
    // At full strength only timed play is varied, so that analysis gives the same answer twice.
    const isPlaying =
      level < TOP_LEVEL || (multiPv === 1 && (limits.moveTimeMs ?? limits.clock) !== undefined);
    const request = {
      ...this.game,
      ...limits,
      searchMoves,
      multiPv,
      level: isPlaying ? level : undefined,
    };
    checkLimits(request);
    candidatesOf(position, request);

    const done = this.search(request, signal, isInfinite)
      .catch((error) => {
        this.report(error);
        this.host.send('bestmove (none)');
      })
      .finally(() => {
        this.running = undefined;
      });
    this.running = { signal, isInfinite, done };
  }

  private async search(
    request: SearchRequest,
    signal: AbortSignal,
    isInfinite: boolean,
  ): Promise<void> {
    let lastInfo: string[] = [];
    const result = await this.engine.search(request, {
      signal,
      onReport: (report) => {
        lastInfo = writeInfo(report);
        this.sendAll(lastInfo);
      },
    });
    const info = writeInfo(result);
    if (info.join() !== lastInfo.join()) this.sendAll(info);
    if (isInfinite && !signal.aborted)
      await new Promise((resolve) => signal.addEventListener('abort', resolve));
    this.host.send(`bestmove ${result.bestMove ?? '(none)'}`);
  }

  private async awaitSearch(): Promise<void> {
    if (this.running?.isInfinite && !this.running.signal.aborted)
      throw badCommand('a search is running: send stop first');
    await this.running?.done;
  }

  private sendAll(lines: Iterable<string>): void {
    for (const line of lines) this.host.send(line);
  }

  private report(error: unknown): void {
    this.host.send(`info string error: ${error instanceof Error ? error.message : error}`);
  }
}
