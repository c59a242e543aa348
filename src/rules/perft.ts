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

export function perft(position: Position, depth: number): number {
  return depth === 0
    ? 1
    : countPaths(position, depth, new Int32Array(depth * position.tables.maxMoves), 0);
}
