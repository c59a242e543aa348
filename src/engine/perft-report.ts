import { setImmediate } from 'node:timers/promises';
import { writeUci } from '../notation/write-move.ts';
import { legalMoves } from '../rules/movegen.ts';
import { perft } from '../rules/perft.ts';
import type { Position } from '../rules/position.ts';

/** About as many paths are counted between two looks at the signal: a tenth of a second's work. */
const PATHS_AT_A_TIME = 5e6;
/** A position with fewer moves, such as one in check, says little about those that follow it. */
const LEAST_BRANCHING = 30;

async function countPaths(
  position: Position,
  depth: number,
  signal?: AbortSignal,
): Promise<number> {
  const moves = legalMoves(position);
  if (Math.max(moves.length, LEAST_BRANCHING) ** depth <= PATHS_AT_A_TIME) {
    await setImmediate();
    return perft(position, depth);
  }
  let paths = 0;
  for (const move of moves) {
    if (signal?.aborted) break;
    position.make(move);
    paths += await countPaths(position, depth - 1, signal);
    position.unmake();
  }
  return paths;
}

/** The lines of a perft count, each as soon as it is known. One that is stopped has no total. */
export async function* perftReport(
  position: Position,
  depth: number,
  signal?: AbortSignal,
): AsyncGenerator<string> {
  let total = depth === 0 ? 1 : 0;
  for (const move of depth === 0 ? [] : legalMoves(position)) {
    position.make(move);
    const paths = await countPaths(position, depth - 1, signal);
    position.unmake();
    if (signal?.aborted) return;
    total += paths;
    yield `${writeUci(position.variant, move)}: ${paths}`;
  }
  yield '';
  yield `Nodes searched: ${total}`;
}
