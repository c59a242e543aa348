import type { Position } from '../../rules/position.ts';

/** Odd, and with bits all over, so that each count of plies gets a key and a slot of its own. */
const PLY_KEY = 0x1e3779b1;
/** 32 MB. */
const MOST_SLOTS = 1 << 22;

/**
 * Positions from which no line of an exact length reaches the goal. Unlike a proof of mate, that
 * says nothing about a shorter or longer line, so the length is part of the key.
 */
export class DeadEnds {
  /** Pairs of hash halves. A slot holds the latest that fell on it. */
  private keys = new Int32Array(2 << 10);
  private mask = (1 << 10) - 1;
  private added = 0;

  has({ hashLow, hashHigh }: Position, plies: number): boolean {
    const low = hashLow ^ Math.imul(plies, PLY_KEY);
    const slot = 2 * (low & this.mask);
    return this.keys[slot] === low && this.keys[slot + 1] === hashHigh;
  }

  add({ hashLow, hashHigh }: Position, plies: number): void {
    if (++this.added > this.mask >> 1 && this.mask < MOST_SLOTS - 1) this.grow();
    this.put(hashLow ^ Math.imul(plies, PLY_KEY), hashHigh);
  }

  private put(low: number, high: number): void {
    const slot = 2 * (low & this.mask);
    this.keys[slot] = low;
    this.keys[slot + 1] = high;
  }

  private grow(): void {
    const old = this.keys;
    this.keys = new Int32Array(4 * old.length);
    this.mask = 2 * old.length - 1;
    for (let slot = 0; slot < old.length; slot += 2)
      if (old[slot] !== 0) this.put(old[slot], old[slot + 1]);
  }
}
