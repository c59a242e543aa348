import type { SearchReport, SearchResult } from '../types.ts';
import type { FromWorker, Platform, ToWorker, WorkerHandle } from './messages.ts';

interface Call {
  readonly resolve: (result: SearchResult | undefined) => void;
  readonly reject: (error: unknown) => void;
  readonly onReport: ((report: SearchReport) => void) | undefined;
}

/** A worker whose answers are promises. It answers in the order in which it is asked. */
export class Thread {
  private readonly worker: WorkerHandle;
  private readonly calls: Call[] = [];
  private failure: Error | undefined;

  constructor(platform: Platform) {
    this.worker = platform.spawn({
      onMessage: (message) => this.receive(message),
      onError: (error) => {
        this.failure = error;
        for (const call of this.calls.splice(0)) call.reject(error);
      },
    });
  }

  call(
    message: ToWorker,
    onReport?: (report: SearchReport) => void,
  ): Promise<SearchResult | undefined> {
    return new Promise((resolve, reject) => {
      if (this.failure) throw this.failure;
      this.calls.push({ resolve, reject, onReport });
      this.worker.setBusy?.(true);
      this.worker.post(message);
    });
  }

  /** Calls still open resolve without a result. */
  terminate(): void {
    this.worker.terminate();
    for (const call of this.calls.splice(0)) call.resolve(undefined);
  }

  private receive(message: FromWorker): void {
    if (message.type === 'report') {
      const [call] = this.calls;
      try {
        call?.onReport?.(message.report);
      } catch (error) {
        call.reject(error);
      }
      return;
    }
    this.calls.shift()?.resolve(message.result);
    if (this.calls.length === 0) this.worker.setBusy?.(false);
  }
}
