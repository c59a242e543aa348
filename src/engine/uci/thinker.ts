import { parseMove } from '../../notation/parse-move.ts';
import { writeUci } from '../../notation/write-move.ts';
import { legalMoves } from '../../rules/movegen.ts';
import type { Position } from '../../rules/position.ts';
import type { Variant } from '../../rules/variant.ts';
import { WITHOUT_NETWORK } from '../network-supply.ts';
import { RequestReader } from '../request.ts';
import { isFullStrength } from '../strength/handicap.ts';
import type { ThreadedEngine } from '../threaded-engine.ts';
import type { EngineOptions, GameSoFar, SearchReport, SearchRequest } from '../types.ts';
import type { GoCommand } from './go.ts';
import { writeError, writeInfo } from './info.ts';
import type { UciOptions } from './options.ts';

type EngineSize = Required<Pick<EngineOptions, 'threads' | 'hashMb'>>;

export interface UciHost {
  readonly name: string;
  createEngine(options: EngineOptions): ThreadedEngine;
  readRuleFile(path: string): Variant;
  send(line: string): void;
}

export interface GoSignals {
  readonly stop: AbortSignal;
  readonly ponderHit: AbortSignal;
}

function untilAborted(signal: AbortSignal): Promise<unknown> | undefined {
  return signal.aborted ? undefined : new Promise((end) => signal.addEventListener('abort', end));
}

/** Answers each `go` with a `bestmove`, whatever fails on the way. */
export class Thinker {
  private engine: ThreadedEngine;
  private readonly reader = new RequestReader();

  constructor(
    private readonly host: UciHost,
    private size: EngineSize,
  ) {
    this.engine = host.createEngine(size);
  }

  resize({ threads, hashMb }: EngineSize): void {
    if (threads === this.size.threads && hashMb === this.size.hashMb) return;
    this.size = { threads, hashMb };
    this.engine.close();
    this.engine = this.host.createEngine(this.size);
  }

  /** Starts the engine, with less memory and fewer threads until the machine can give them. */
  async ready(): Promise<void> {
    for (;;) {
      try {
        return await this.engine.ready();
      } catch (error) {
        const { threads, hashMb } = this.size;
        this.host.send(writeError(error));
        if (threads === 1 && hashMb === 1) return;
        this.resize({ threads: Math.ceil(threads / 2), hashMb: Math.ceil(hashMb / 2) });
        this.host.send(
          `info string trying Hash ${this.size.hashMb} and Threads ${this.size.threads}`,
        );
      }
    }
  }

  newGame(): Promise<void> {
    return this.engine.newGame();
  }

  close(): void {
    this.engine.close();
  }

  async answer(
    game: GameSoFar,
    go: GoCommand,
    options: UciOptions,
    signals: GoSignals,
  ): Promise<void> {
    const position = this.reader.position(game);
    const searchMoves = this.legalOnes(position, go.searchMoves);
    let line = [
      searchMoves[0] ?? legalMoves(position).map((move) => writeUci(position.variant, move))[0],
    ];
    try {
      await this.ready();
      line = await this.think({ ...game, searchMoves }, go, options, signals);
    } catch (error) {
      this.host.send(writeError(error));
    }
    if (go.isInfinite) await untilAborted(signals.stop);
    const [best = '(none)', reply] = line;
    this.host.send(`bestmove ${best}${options.ponder && reply ? ` ponder ${reply}` : ''}`);
  }

  private legalOnes(position: Position, moves: readonly string[]): string[] {
    return moves.flatMap((text) => {
      try {
        return writeUci(position.variant, parseMove(position, text));
      } catch (error) {
        this.host.send(writeError(error));
        return [];
      }
    });
  }

  private async think(
    subject: SearchRequest,
    { limits, ponders }: GoCommand,
    { multiPv, level, limitsStrength, rating, showsWdl }: UciOptions,
    { stop, ponderHit }: GoSignals,
  ): Promise<string[]> {
    const strength = limitsStrength ? { rating } : { level };
    const request = { ...subject, multiPv, ...(!isFullStrength(strength) && strength) };
    const wdlIn = showsWdl ? this.reader.position(subject) : undefined;
    if (ponders) {
      // What this search finds stays in the hash table, and gives the one that follows its start.
      const ended = AbortSignal.any([stop, ponderHit]);
      const line = await this.search(
        { ...request, depth: limits.depth, nodes: limits.nodes },
        ended,
        wdlIn,
      );
      await untilAborted(ended);
      if (stop.aborted) return line;
    }
    // At full strength only timed play is varied, so that analysis gives the same answer twice.
    const isTimedPlay = multiPv === 1 && (limits.moveTimeMs ?? limits.clock) !== undefined;
    return this.search({ ...request, ...limits, ...(isTimedPlay && strength) }, stop, wdlIn);
  }

  private async search(
    request: SearchRequest,
    signal: AbortSignal,
    wdlIn: Position | undefined,
  ): Promise<string[]> {
    let lastInfo: string[] = [];
    const show = (report: SearchReport): void => {
      if (report.lacksNetwork && lastInfo.length === 0)
        this.host.send(`info string ${WITHOUT_NETWORK}`);
      const info = writeInfo(report, wdlIn);
      if (info.join() !== lastInfo.join()) for (const line of info) this.host.send(line);
      lastInfo = info;
    };
    const result = await this.engine.search(request, {
      signal,
      onReport: show,
    });
    show(result);
    return [...(result.lines[0]?.moves ?? [])];
  }
}
