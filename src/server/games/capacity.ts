import { Refusal } from '../../protocol/refusal.ts';

/** With fewer moves a second, a slow one is the disk's hiccup rather than load. */
const BUSY_MOVES = 200;
/** Slower than this, and a thread that never rests is falling behind. */
const SLOW_MS = 20;
const NO_REST = 0.9;
/** Slower than this, and the database is. */
const VERY_SLOW_MS = 200;
const SECONDS_OF_CAUTION = 3;

/** Turns new games away while the running ones need all that this instance has. */
export class Capacity {
  #waits: number[] = [];
  #secondsFull = 0;

  constructor(private readonly holdsTooMany: () => boolean) {}

  get isFull(): boolean {
    return this.#secondsFull > 0 || this.holdsTooMany();
  }

  /** A move was answered after this long. */
  note(waitedMs: number): void {
    this.#waits.push(waitedMs);
  }

  /** Once a second, with the share of it in which the thread was at work. */
  review(utilization: number): void {
    const waits = this.#waits;
    this.#waits = [];
    const slowMs = utilization > NO_REST ? SLOW_MS : VERY_SLOW_MS;
    const slow = waits.filter((waitedMs) => waitedMs > slowMs).length;
    const isBehind = waits.length >= BUSY_MOVES && slow > waits.length / 4;
    this.#secondsFull = isBehind ? SECONDS_OF_CAUTION : Math.max(0, this.#secondsFull - 1);
  }

  /** For a game that is in memory already, as a challenge. */
  refuseIfBehind(): void {
    if (this.#secondsFull > 0) throw new Refusal('server-busy');
  }

  refuseIfFull(): void {
    if (this.isFull) throw new Refusal('server-busy');
  }
}
