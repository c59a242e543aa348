import type { Position } from '../../rules/position.ts';

/** Odd, and with bits all over, so that each count of plies gets a key and a slot of its own. */
const PLY_KEY = 0x1e3779b1;

/**
 * Positions from which no line of an exact length reaches the goal. Unlike a proof of mate, that
 * says nothing about a shorter or longer line, so the length is part of the key.
 */
export class DeadEnds {
  private readonly keys: Int32Array;
  private readonly mask: number;

  /** Each of the 2 ** `slotBits` slots takes 8 bytes, and holds the latest that fell on it. */
  constructor(slotBits: number) {
    this.keys = new Int32Array(2 << slotBits);
    this.mask = (1 << slotBits) - 1;
  }

  has({ hashLow, hashHigh }: Position, plies: number): boolean {
    const low = hashLow ^ Math.imul(plies, PLY_KEY);
    const slot = 2 * (low & this.mask);
    return this.keys[slot] === low && this.keys[slot + 1] === hashHigh;
  }

  add({ hashLow, hashHigh }: Position, plies: number): void {
    const low = hashLow ^ Math.imul(plies, PLY_KEY);
    const slot = 2 * (low & this.mask);
    this.keys[slot] = low;
    this.keys[slot + 1] = hashHigh;
  }
}
