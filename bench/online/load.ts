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
 * the delays of the moves that arrived. One timer serves all games, and nothing is kept for a game
 * between its moves: the players' own garbage collection would count as the server's delay.
 */
export async function playOnTheBeat(
  tables: readonly Pick<Table, 'move'>[],
  rounds: number,
  intervalMs: number,
): Promise<number[]> {
  const delays: number[] = [];
  const movesDue = new Uint32Array(tables.length);
  const playing = new Set<Promise<void>>();
  const catchUp = async (index: number): Promise<void> => {
    for (; movesDue[index] > 0; movesDue[index]--) delays.push(await tables[index].move());
  };
  const start = performance.now();
  for (let beat = 0; beat < rounds * tables.length; beat++) {
    const waitMs = Math.round(start + (beat / tables.length) * intervalMs - performance.now());
    if (waitMs > 0) await sleep(waitMs);
    const index = beat % tables.length;
    if (movesDue[index]++ > 0) continue;
    const leave = (): void => void playing.delete(moves);
    const moves: Promise<void> = catchUp(index).then(leave, leave);
    playing.add(moves);
  }
  await Promise.race([Promise.all(playing), sleep(PATIENCE_MS, undefined, { ref: false })]);
  return delays;
}

export function describeDelays(delays: readonly number[]): string {
  const sorted = delays.toSorted((a, b) => a - b);
  const at = (share: number): string => sorted[Math.ceil(share * sorted.length) - 1].toFixed(1);
  return `p50 ${at(0.5)} ms, p99 ${at(0.99)} ms, max ${at(1)} ms`;
}
