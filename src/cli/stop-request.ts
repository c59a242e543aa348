const SIGNALS = ['SIGINT', 'SIGTERM'] as const;
/** One Ctrl-C can arrive twice: from the terminal, and passed on by npm. */
const ECHO_MS = 1000;
const PARENT_CHECK_MS = 250;

/** Whether npm, or npx, runs this very command and waits for it. */
function isRunByNpm(): boolean {
  return /(triagonal|cli\.js)[^&]*$/.test(process.env.npm_lifecycle_script ?? '');
}

/** Calls `stop` on the first signal. A later one, no longer heard, ends the process at once. */
export function onStopRequest(stop: () => void): void {
  let stopping = false;
  const request = (): void => {
    if (stopping) return;
    stopping = true;
    setTimeout(() => {
      for (const signal of SIGNALS) process.off(signal, request);
    }, ECHO_MS).unref();
    stop();
  };
  for (const signal of SIGNALS) process.on(signal, request);
  if (!isRunByNpm()) return;
  // npm passes a signal only to its shell, and dash dies of it without passing it on.
  const shell = process.ppid;
  setInterval(() => process.ppid !== shell && request(), PARENT_CHECK_MS).unref();
}

/** The first Ctrl-C aborts the signal of `work`, and a second ends the process. */
export async function interruptibly<Result>(
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  process.once('SIGINT', interrupt);
  return work(interruption.signal).finally(() => process.off('SIGINT', interrupt));
}
