import type { Score } from '../engine/types.ts';
import { parseMove } from '../notation/parse-move.ts';
import { parsePosition } from '../notation/position.ts';
import type { Variant } from '../rules/variant.ts';
import type { Continuation } from './continuation.ts';
import { positionKey } from './position-key.ts';

/** A move, its score for White, and the self-play games that White won, drew and lost after it. */
type TreeMove = readonly [move: string, score: Score, white: number, draw: number, black: number];

/** What `npm run openings` writes for a rule set. */
export interface TreeFile {
  readonly version: 1;
  readonly positions: readonly {
    /** One way there from the start: moves in coordinate form, parted by spaces. */
    readonly line: string;
    readonly depth: number;
    /** The best first. */
    readonly moves: readonly TreeMove[];
  }[];
}

export interface TreePosition {
  readonly depth: number;
  readonly continuations: readonly Continuation[];
}

export function keyAfter(variant: Variant, line: readonly string[]): number {
  const position = parsePosition(variant);
  for (const move of line) position.make(parseMove(position, move));
  return positionKey(position);
}

/** Returns a way to look a position up, by whichever moves it was reached. */
export function openTree(
  variant: Variant,
  { positions }: TreeFile,
): (fen: string) => TreePosition | undefined {
  const byKey = new Map<number, TreePosition>();
  for (const { line, depth, moves } of positions) {
    const continuations = moves.map(([move, score, white, draw, black]) => ({
      move,
      score,
      white,
      draw,
      black,
      open: 0,
    }));
    byKey.set(keyAfter(variant, line.split(' ').filter(Boolean)), { depth, continuations });
  }
  return (fen) => byKey.get(positionKey(parsePosition(variant, fen)));
}
