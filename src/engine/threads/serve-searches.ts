import { allocateHash } from '../search/hash-table.ts';
import { NODES_BETWEEN_POLLS } from '../search/values.ts';
import { Searcher } from '../searcher.ts';
import type { SearchResult } from '../types.ts';
import {
  type FromWorker,
  nodeCountIndex,
  type SearchMessage,
  type SetUpMessage,
  STOP_FLAG,
  type ToWorker,
} from './messages.ts';

type Send = (message: FromWorker) => void;

class SearchThread {
  private readonly searcher: Searcher;

  constructor(
    private readonly setUp: SetUpMessage,
    private readonly send: Send,
  ) {
    this.searcher = new Searcher({ hash: setUp.shared?.hash ?? allocateHash(setUp.hashMb, false) });
  }

  newGame(): void {
    if (this.setUp.thread === 0) this.searcher.newGame();
    else this.searcher.forgetHistory();
  }

  search({ request, generation, knowledge }: SearchMessage): SearchResult {
    const { thread, shared } = this.setUp;
    const isInterrupted = (nodes: number): boolean => {
      if (!shared) return false;
      Atomics.store(shared.signals, nodeCountIndex(thread), nodes / NODES_BETWEEN_POLLS);
      return Atomics.load(shared.signals, STOP_FLAG) !== 0;
    };
    const {
      move: _move,
      value: _value,
      ...result
    } = this.searcher.search(request, {
      ...knowledge,
      generation,
      isInterrupted,
      onReport: thread === 0 ? (report) => this.send({ type: 'report', report }) : undefined,
    });
    if (shared && thread === 0) Atomics.store(shared.signals, STOP_FLAG, 1);
    return result;
  }
}

/** What a worker does with each message, on either platform. */
export function serveSearches(send: Send): (message: ToWorker) => void {
  let thread: SearchThread | undefined;
  return (message) => {
    if (message.type === 'set-up') thread = new SearchThread(message, send);
    if (message.type === 'new-game') thread?.newGame();
    const result = message.type === 'search' ? thread?.search(message) : undefined;
    send({ type: 'done', result });
  };
}
