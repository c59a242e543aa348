import { type Remote, wrap } from 'comlink';

export interface WorkerConnection<Service> {
  /** Starts the worker if need be. Rejects if it cannot be loaded or dies, where a plain call would hang. */
  ask<Answer>(question: (service: Remote<Service>) => Promise<Answer>): Promise<Answer>;
  /** Ends the worker and frees its memory. Open questions stay unanswered, and a new one starts it again. */
  close(): void;
}

/** `start` must spell out `new Worker(new URL(…))`, which is how the bundler finds a worker's code. */
export function connectWorker<Service>(start: () => Worker): WorkerConnection<Service> {
  let running: { worker: Worker; service: Remote<Service>; failure: Promise<never> } | undefined;
  const close = (): void => {
    running?.worker.terminate();
    running = undefined;
  };
  const open = (): NonNullable<typeof running> => {
    const worker = start();
    const failure = new Promise<never>((_, reject) => {
      worker.onerror = ({ message }) => {
        close();
        reject(new Error(message ?? 'Part of the app could not be loaded'));
      };
    });
    return { worker, service: wrap<Service>(worker), failure };
  };
  return {
    ask(question) {
      running ??= open();
      return Promise.race([question(running.service), running.failure]);
    },
    close,
  };
}
