import { writeUci } from '../notation/write-move.ts';
import { perftByMove } from '../rules/perft.ts';
import type { Position } from '../rules/position.ts';

/** The lines of a perft count, each as soon as it is known. */
export function* perftReport(position: Position, depth: number): Generator<string> {
  let total = depth === 0 ? 1 : 0;
  for (const [move, paths] of depth === 0 ? [] : perftByMove(position, depth)) {
    total += paths;
    yield `${writeUci(position.variant, move)}: ${paths}`;
  }
  yield '';
  yield `Nodes searched: ${total}`;
}
