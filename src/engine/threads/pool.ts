import { allocateHash } from '../search/hash-table.ts';
import { NODES_BETWEEN_POLLS } from '../search/values.ts';
import type { Knowledge } from '../searcher.ts';
import type { SearchReport, SearchRequest, SearchResult } from '../types.ts';
import { nodeCountIndex, type Platform, STOP_FLAG } from './messages.ts';
import { Thread } from './thread.ts';

/** Lazy SMP: every thread searches the same position, and they help each other through one hash table. */
export class Pool {
  /** Resolves once every thread can search. */
  readonly ready: Promise<unknown>;
  isTerminated = false;
  private readonly threads: Thread[];
  private readonly signals: Int32Array | undefined;
  private generation = 0;

  constructor(platform: Platform, threadCount: number, hashMb: number) {
    const count = platform.sharesMemory ? threadCount : 1;
    const shared = platform.sharesMemory
      ? {
          hash: allocateHash(hashMb, true),
          signals: new Int32Array(new SharedArrayBuffer(4 * nodeCountIndex(count))),
        }
      : undefined;
    this.signals = shared?.signals;
    this.threads = Array.from({ length: count }, () => new Thread(platform));
    this.ready = Promise.all(
      this.threads.map((worker, thread) => worker.call({ type: 'set-up', thread, hashMb, shared })),
    );
  }

  async newGame(): Promise<void> {
    await Promise.all(this.threads.map((thread) => thread.call({ type: 'new-game' })));
  }

  /** Undefined if the pool was terminated meanwhile. */
  async search(
    request: SearchRequest,
    knowledge: Knowledge,
    usesHelpers: boolean,
    onReport: (report: SearchReport) => void,
  ): Promise<SearchResult | undefined> {
    const [main, ...others] = this.threads;
    const helpers = usesHelpers ? others : [];
    const generation = ++this.generation;
    this.signals?.fill(0);
    const { variant, fen, moves, searchMoves, multiPv } = request;
    const helping = { variant, fen, moves, searchMoves, multiPv };
    const [result] = await Promise.all([
      main.call({ type: 'search', request, generation, knowledge }, (report) =>
        onReport(this.withHelpersNodes(report)),
      ),
      ...helpers.map((helper) =>
        helper.call({ type: 'search', request: helping, generation, knowledge }),
      ),
    ]);
    return result && this.withHelpersNodes(result);
  }

  /** Without shared memory a searching worker cannot be told anything, so it is ended instead. */
  stop(): void {
    if (this.signals) Atomics.store(this.signals, STOP_FLAG, 1);
    else this.terminate();
  }

  terminate(): void {
    this.isTerminated = true;
    for (const thread of this.threads) thread.terminate();
  }

  private withHelpersNodes<Report extends SearchReport>(report: Report): Report {
    let { nodes } = report;
    for (let thread = 1; this.signals && thread < this.threads.length; thread++) {
      nodes += Atomics.load(this.signals, nodeCountIndex(thread)) * NODES_BETWEEN_POLLS;
    }
    return { ...report, nodes };
  }
}
