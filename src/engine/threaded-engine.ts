import { FUNCTION, listOf, OBJECT, readOptions, SIGNAL, TEXT } from '../notation/arguments.ts';
import { parseSide } from '../notation/side.ts';
import { writeUci } from '../notation/write-move.ts';
import { legalMoves } from '../rules/movegen.ts';
import { SIDES, type Side } from '../rules/piece.ts';
import { DRAW_OFFER_NODES, wantsDraw } from './draw-offers.ts';
import { NetworkSupply } from './network-supply.ts';
import { candidatesOf, checkLimits, checkWholeNumber, RequestReader } from './request.ts';
import { winningChance } from './score.ts';
import { DEFAULT_HASH_MB, MAX_HASH_MB } from './search/hash-table.ts';
import type { Knowledge } from './searcher.ts';
import { isFullStrength } from './strength/handicap.ts';
import { shouldResign } from './strength/resignation.ts';
import { TableSupply } from './table-supply.ts';
import type { Platform } from './threads/messages.ts';
import { Pool } from './threads/pool.ts';
import type {
  EngineOptions,
  GameSoFar,
  SearchControls,
  SearchReport,
  SearchRequest,
  SearchResult,
} from './types.ts';

export const MAX_THREADS = 128;

const REQUEST = { moves: listOf(TEXT), searchMoves: listOf(TEXT) };
const CONTROLS = { signal: SIGNAL, onReport: FUNCTION };

/** The engine on threads of its own. They start when first needed, and its calls run one after another. */
export class ThreadedEngine {
  readonly #platform: Platform;
  readonly #threads: number;
  readonly #hashMb: number;
  readonly #reader = new RequestReader();
  readonly #tables: TableSupply | undefined;
  readonly #networks: NetworkSupply;
  #pool: Pool | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #closing = new AbortController();

  /** @internal */
  constructor(platform: Platform, options: EngineOptions) {
    const {
      threads = 1,
      hashMb = DEFAULT_HASH_MB,
      tables,
    } = readOptions(options, { tables: OBJECT });
    checkWholeNumber('threads', threads, 1, MAX_THREADS);
    checkWholeNumber('hashMb', hashMb, 1, MAX_HASH_MB);
    this.#platform = platform;
    this.#threads = threads;
    this.#hashMb = hashMb;
    this.#tables = tables && new TableSupply(tables, platform.sharesMemory);
    this.#networks = new NetworkSupply(platform.readFile, platform.sharesMemory);
  }

  /** Starts the threads, and resolves when they and all earlier calls are done. */
  ready(): Promise<void> {
    const closed = this.#closing.signal;
    return this.#enqueue(async () => {
      if (!closed.aborted) await this.#withPool(async () => undefined);
    });
  }

  /** Forgets what earlier searches found. */
  newGame(): Promise<void> {
    return this.#enqueue(async () => {
      if (this.#pool && !this.#pool.isTerminated) await this.#withPool((pool) => pool.newGame());
    });
  }

  search(request: SearchRequest, controls: SearchControls = {}): Promise<SearchResult> {
    const closed = this.#closing.signal;
    return this.#enqueue(() =>
      this.#runSearch(readOptions(request, REQUEST), readOptions(controls, CONTROLS), closed),
    );
  }

  /** Whether the engine, playing `side`, agrees to a draw here. Never, if its thinking is cut short. */
  async acceptsDraw(
    gameSoFar: GameSoFar,
    side: Side,
    controls: Pick<SearchControls, 'signal'> = {},
  ): Promise<boolean> {
    const { variant, fen, moves } = readOptions(gameSoFar, REQUEST);
    const { signal } = readOptions(controls, CONTROLS);
    const engineSide = parseSide(side);
    const game = { variant, fen, moves };
    const closed = this.#closing.signal;
    const [best] = (await this.search({ ...game, nodes: DRAW_OFFER_NODES }, { signal })).lines;
    if (!best || closed.aborted || signal?.aborted) return false;
    const position = this.#reader.position(game);
    const chance = winningChance(variant, best.score);
    return wantsDraw(position, SIDES[position.turn] === engineSide ? chance : 1 - chance);
  }

  /** Whether the engine, as the side to move, gives the game up. Never, if its thinking is cut short. */
  async resigns(
    gameSoFar: GameSoFar,
    controls: Pick<SearchControls, 'signal'> = {},
  ): Promise<boolean> {
    const { signal } = readOptions(controls, CONTROLS);
    const search = (request: SearchRequest) => this.search(request, { signal });
    const game = readOptions(gameSoFar, REQUEST);
    return (await shouldResign(game, this.#reader.position(game), search)) && !signal?.aborted;
  }

  /** Ends the threads and frees their memory. Searches that are open resolve with what they have. */
  close(): void {
    this.#closing.abort();
    this.#closing = new AbortController();
    this.#pool?.terminate();
    this.#pool = undefined;
  }

  #enqueue<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  async #withPool<Result>(task: (pool: Pool) => Promise<Result>): Promise<Result> {
    if (!this.#pool || this.#pool.isTerminated)
      this.#pool = new Pool(this.#platform, this.#threads, this.#hashMb);
    const pool = this.#pool;
    try {
      // The task is not held back: a worker takes its messages in order.
      const [result] = await Promise.all([task(pool), pool.ready]);
      return result;
    } catch (error) {
      pool.terminate();
      throw error;
    }
  }

  async #runSearch(
    request: SearchRequest,
    { signal, onReport }: SearchControls,
    closed: AbortSignal,
  ): Promise<SearchResult> {
    let latest = this.#unsearchedReport(request);
    const isTopLevel = isFullStrength(request);
    const askedAt = performance.now();
    const knowledge = isTopLevel
      ? await this.#knowledgeFor(request, signal ? [signal, closed] : [closed])
      : {};
    const moveTimeMs = request.moveTimeMs && request.moveTimeMs - (performance.now() - askedAt);
    const isPointless = closed.aborted || (signal?.aborted && !this.#platform.sharesMemory);
    // Counting nodes or playing below the top level must give the same on any number of cores.
    const usesHelpers = request.nodes === undefined && isTopLevel;
    const result = isPointless
      ? undefined
      : await this.#withPool((pool) => {
          const stop = (): void => pool.stop();
          const searching = pool.search(
            { ...request, moveTimeMs },
            knowledge,
            usesHelpers,
            (report) => {
              latest = report;
              onReport?.(report);
            },
          );
          if (signal?.aborted) stop();
          signal?.addEventListener('abort', stop);
          return searching.finally(() => signal?.removeEventListener('abort', stop));
        });
    return result ?? { ...latest, bestMove: latest.lines[0]?.moves[0] };
  }

  async #knowledgeFor(request: SearchRequest, signals: readonly AbortSignal[]): Promise<Knowledge> {
    const position = this.#reader.position(request);
    const isTimed = (request.clock ?? request.moveTimeMs) !== undefined;
    const [tables, network] = await Promise.all([
      this.#tables?.tablesFor(position, isTimed),
      this.#networks.networkFor(position.variant, request, signals),
    ]);
    return { tables, network };
  }

  /** Checks the request, and gives a legal answer for a search that is ended before it reports. */
  #unsearchedReport(request: SearchRequest): SearchReport {
    checkLimits(request);
    const position = this.#reader.position(request);
    const lines = (candidatesOf(position, request) ?? legalMoves(position))
      .slice(0, 1)
      .map((move) => ({ score: { cp: 0 }, moves: [writeUci(position.variant, move)] }));
    return { depth: 0, selectiveDepth: 0, nodes: 0, timeMs: 0, lines };
  }
}
