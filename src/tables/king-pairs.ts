import { areNeighbours } from '../rules/geometry.ts';
import type { Grid, SpotMap } from './grid.ts';

export const TOUCHING = -1;

/**
 * The placings of two kings, sorted into classes that differ only by a symmetry. A table holds one
 * placing of each class. A pair's number is `white's spot * spot count + black's spot`.
 */
export interface KingPairs {
  /** By class: the pair that stands for it. */
  readonly held: Int32Array;
  /** By class: how many pairs it has. */
  readonly weights: Int32Array;
  /** By pair: its class, or `TOUCHING`. */
  readonly classes: Int32Array;
  /** The symmetries one after another, each as long as the board. */
  readonly maps: SpotMap;
  /** By pair: where its entries start in `turns`. They end where the next pair's start. */
  readonly turnStarts: Int32Array;
  /** Where in `maps` a symmetry starts that takes a pair to the held one. On an axis, several do. */
  readonly turns: Uint16Array;
}

export function buildKingPairs({ cells }: Grid, symmetries: readonly SpotMap[]): KingPairs {
  const count = cells.length;
  const maps = Uint16Array.from(symmetries.flatMap((map) => [...map]));
  const classes = new Int32Array(count * count).fill(TOUCHING);
  const turnStarts = new Int32Array(count * count + 1);
  const held: number[] = [];
  const weights: number[] = [];
  const turns: number[] = [];

  const classify = (white: number, black: number): void => {
    const pair = white * count + black;
    const imageUnder = (turn: number): number => maps[turn + white] * count + maps[turn + black];
    let least = pair;
    for (let turn = 0; turn < maps.length; turn += count) least = Math.min(least, imageUnder(turn));
    for (let turn = 0; turn < maps.length; turn += count)
      if (imageUnder(turn) === least) turns.push(turn);
    classes[pair] = least === pair ? held.push(pair) - 1 : classes[least];
    weights[classes[pair]] = (weights[classes[pair]] ?? 0) + 1;
  };
  for (let white = 0; white < count; white++) {
    for (let black = 0; black < count; black++) {
      if (white !== black && !areNeighbours(cells[white], cells[black])) classify(white, black);
      turnStarts[white * count + black + 1] = turns.length;
    }
  }
  return {
    held: Int32Array.from(held),
    weights: Int32Array.from(weights),
    classes,
    maps,
    turnStarts,
    turns: Uint16Array.from(turns),
  };
}
