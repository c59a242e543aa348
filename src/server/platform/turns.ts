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
