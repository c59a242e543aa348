/** A computation that pauses often, so that whoever runs it can report progress or give it up. */
export type Task<Result> = Generator<void, Result, void>;

export const NODES_BETWEEN_PAUSES = 2048;

export function runToEnd<Result>(task: Task<Result>): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

const SLICE_MS = 50;

/** Leaves the event loop a turn between slices, or no abort could ever arrive. */
export async function runInSlices<Result>(
  task: Task<Result>,
  signal?: AbortSignal,
  afterSlice?: () => void,
): Promise<Result> {
  for (;;) {
    signal?.throwIfAborted();
    const sliceEnd = performance.now() + SLICE_MS;
    do {
      const step = task.next();
      if (step.done) return step.value;
    } while (performance.now() < sliceEnd);
    afterSlice?.();
    await new Promise((resolve) => setTimeout(resolve));
  }
}
