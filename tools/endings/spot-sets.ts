import { coordinatesOf } from '../../src/rules/cell.ts';
import { extent, type Variant } from '../../src/rules/variant.ts';
import { gridOf, type Spot } from '../../src/tables/grid.ts';

// A set of spots is a run of 32-bit words, starting at some offset in an array of many sets.

export function wordsFor(spotCount: number): number {
  return Math.ceil(spotCount / 32);
}

export function addSpot(sets: Int32Array, start: number, spot: Spot): void {
  sets[start + (spot >> 5)] |= 1 << (spot & 31);
}

export function hasSpot(sets: Int32Array, start: number, spot: Spot): boolean {
  return (sets[start + (spot >> 5)] & (1 << (spot & 31))) !== 0;
}

export function countBits(word: number): number {
  let count = 0;
  for (let rest = word; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** Writes a set's spots into `list`, and tells how many they are. */
export function listSpots(set: Int32Array, list: Int32Array): number {
  let count = 0;
  for (let word = 0; word < set.length; word++) {
    for (let rest = set[word]; rest !== 0; rest &= rest - 1)
      list[count++] = 32 * word + 31 - Math.clz32(rest & -rest);
  }
  return count;
}

interface Axis {
  /** What one step along it adds to a spot. */
  readonly stride: number;
  readonly notFirst: Int32Array;
  readonly notLast: Int32Array;
}

/** A king's step from every spot of a set at once, as shifts along each axis in turn. */
export class KingSteps {
  private readonly axes: Axis[];
  private readonly words: number;
  /** The set so far, between margins of zeros that a shift can read. */
  private readonly grown: Int32Array;

  constructor(variant: Variant) {
    const { cells } = gridOf(variant);
    this.words = wordsFor(cells.length);
    this.grown = new Int32Array(3 * this.words + 2);
    const strides = { file: 1, rank: variant.files, level: variant.files * variant.ranks };
    this.axes = (['file', 'rank', 'level'] as const).map((axis) => {
      const allBut = (edge: number): Int32Array => {
        const set = new Int32Array(this.words);
        cells.forEach((cell, spot) => {
          if (coordinatesOf(cell)[axis] !== edge) addSpot(set, 0, spot);
        });
        return set;
      };
      const notLast = allBut(extent(variant, axis) - 1);
      return { stride: strides[axis], notFirst: allBut(0), notLast };
    });
  }

  /** Fills `near` with the spots that have a neighbour in `set`. */
  around(set: Int32Array, near: Int32Array): void {
    const { words, grown, axes } = this;
    const margin = words + 1;
    for (let word = 0; word < words; word++) near[word] = 0;
    for (let index = 0; index < axes.length; index++) {
      const { stride, notFirst, notLast } = axes[index];
      const whole = stride >> 5;
      const bits = stride & 31;
      for (let word = 0; word < words; word++) grown[margin + word] = set[word] | near[word];
      for (let word = 0; word < words; word++) {
        const below = margin + word - whole;
        const above = margin + word + whole;
        // In two steps, since a shift by 32 is a shift by 0.
        const up = (grown[below] << bits) | ((grown[below - 1] >>> 1) >>> (31 - bits));
        const down = (grown[above] >>> bits) | ((grown[above + 1] << 1) << (31 - bits));
        near[word] |= (up & notFirst[word]) | (down & notLast[word]);
      }
    }
  }
}
