import { setImmediate as nextTurn } from 'node:timers/promises';

let last: Promise<void> = Promise.resolve();

/**
 * Awaited before each step of work that can wait. SQLite answers without a turn of the event loop,
 * so moves would queue behind it. All such work together gets one step a turn, however much there is.
 */
export function giveWay(): Promise<void> {
  last = last.then(() => nextTurn());
  return last;
}

const STRETCH_MS = 3;

/** For many small steps, such as one for each socket: gives way whenever they have run for a while. */
export async function eachGivingWay<Item>(
  items: Iterable<Item>,
  step: (item: Item) => Promise<unknown> | undefined,
): Promise<void> {
  let since = performance.now();
  for (const item of [...items]) {
    await step(item);
    if (performance.now() - since < STRETCH_MS) continue;
    await giveWay();
    since = performance.now();
  }
}

/** For a `tick`: does the work only when `ms` have passed since the start, or since it last did. */
export function every(ms: number, work: () => Promise<unknown>): () => Promise<void> {
  let doneAt = performance.now();
  return async () => {
    if (performance.now() - doneAt < ms) return;
    doneAt = performance.now();
    await work();
  };
}

/** Runs tasks one after another. One that fails holds up none. */
export class Queue {
  /** How many are running or waiting. */
  size = 0;
  settled: Promise<unknown> = Promise.resolve();

  run<Value>(task: () => Promise<Value>): Promise<Value> {
    this.size++;
    const done = this.settled.then(task).finally(() => this.size--);
    this.settled = done.catch(() => {});
    return done;
  }
}

/** Work that nobody waits for, except a server that closes. */
export class Background {
  readonly #underWay = new Set<Promise<unknown>>();

  constructor(private readonly report: (error: unknown) => void) {}

  get size(): number {
    return this.#underWay.size;
  }

  add(work: Promise<unknown>): void {
    const task: Promise<unknown> = work
      .catch(this.report)
      .finally(() => this.#underWay.delete(task));
    this.#underWay.add(task);
  }

  async settled(): Promise<void> {
    await Promise.all(this.#underWay);
  }
}
