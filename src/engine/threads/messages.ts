import type { ReadFile } from '../network-supply.ts';
import type { Knowledge } from '../searcher.ts';
import type { SearchReport, SearchRequest, SearchResult } from '../types.ts';

// The shared signals: a flag that stops every thread, then each thread's node count, in polls.
export const STOP_FLAG = 0;

/** Each count has a cache line to itself, or the threads would slow each other down. */
export function nodeCountIndex(thread: number): number {
  return 16 * (thread + 1);
}

export interface SetUpMessage {
  readonly type: 'set-up';
  /** Thread 0 reports and decides; the others only fill the hash table. */
  readonly thread: number;
  readonly hashMb: number;
  readonly shared: { readonly hash: ArrayBufferLike; readonly signals: Int32Array } | undefined;
}

export interface SearchMessage {
  readonly type: 'search';
  readonly request: SearchRequest;
  readonly generation: number;
  readonly knowledge: Knowledge;
}

export type ToWorker = SetUpMessage | { readonly type: 'new-game' } | SearchMessage;

export type FromWorker =
  | { readonly type: 'report'; readonly report: SearchReport }
  /** Answers every message; with a result, a search. */
  | { readonly type: 'done'; readonly result?: SearchResult };

export interface WorkerListener {
  onMessage(message: FromWorker): void;
  onError(error: Error): void;
}

/** A worker thread or a Web Worker. */
export interface WorkerHandle {
  post(message: ToWorker): void;
  /** Whether the worker should keep the program from exiting. */
  setBusy?(isBusy: boolean): void;
  terminate(): void;
}

export interface Platform {
  readonly sharesMemory: boolean;
  readonly readFile: ReadFile;
  spawn(listener: WorkerListener): WorkerHandle;
}
