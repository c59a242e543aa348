import { ALL_MOVES, generateMoves } from './movegen.ts';
import type { Position } from './position.ts';

/** Far past what could ever finish; it bounds the move buffer. */
export const MAX_PERFT_DEPTH = 20;

function countPaths(position: Position, depth: number, moves: Int32Array, start: number): number {
  const end = generateMoves(position, moves, start, ALL_MOVES);
  if (depth === 1) return end - start;
  let paths = 0;
  for (let index = start; index < end; index++) {
    position.make(moves[index]);
    paths += countPaths(position, depth - 1, moves, end);
    position.unmake();
  }
  return paths;
}

/** Kept, since a count that can be stopped comes as thousands of small ones. */
let buffer = new Int32Array(0);

export function perft(position: Position, depth: number): number {
  if (depth === 0) return 1;
  const room = depth * position.tables.maxMoves;
  if (buffer.length < room) buffer = new Int32Array(room);
  return countPaths(position, depth, buffer, 0);
}
