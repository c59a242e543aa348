import { setTimeout as sleep } from 'node:timers/promises';
import type { Table } from './table.ts';

const AT_ONCE = 100;
const PATIENCE_MS = 10_000;

export async function inParallel(
  count: number,
  task: (index: number) => Promise<unknown>,
): Promise<void> {
  let next = 0;
  const work = async (): Promise<void> => {
    while (next < count) await task(next++);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

/**
 * Each game keeps to its own beat, and a late move does not put off the ones after it. Resolves to
 * the delays of the moves that arrived.
 */
export async function playOnTheBeat(
  tables: readonly Pick<Table, 'move'>[],
  rounds: number,
  intervalMs: number,
): Promise<number[]> {
  const delays: number[] = [];
  const start = performance.now();
  const playing = tables.map(async (table, index) => {
    for (let round = 0; round < rounds; round++) {
      const due = start + (round + index / tables.length) * intervalMs;
      await sleep(Math.max(0, Math.round(due - performance.now())));
      delays.push(await table.move());
    }
  });
  const patience = sleep(rounds * intervalMs + PATIENCE_MS, undefined, { ref: false });
  await Promise.race([Promise.allSettled(playing), patience]);
  return delays;
}

export function describeDelays(delays: readonly number[]): string {
  const sorted = delays.toSorted((a, b) => a - b);
  const at = (share: number): string => sorted[Math.ceil(share * sorted.length) - 1].toFixed(1);
  return `p50 ${at(0.5)} ms, p99 ${at(0.99)} ms, max ${at(1)} ms`;
}
