import type { Move, MoveInput } from '../game/move.ts';
import type { Snapshot } from '../game/snapshot.ts';

/** A move with the positions on both sides of it. */
export interface Step {
  readonly before: Snapshot;
  readonly move: Move;
  readonly after: Snapshot;
}

/** Throws if a move is not legal. */
export function playLine(start: Snapshot, moves: readonly MoveInput[]): Step[] {
  const steps: Step[] = [];
  for (const input of moves) {
    const before = steps.at(-1)?.after ?? start;
    const move = before.parseMove(input);
    steps.push({ before, move, after: before.after(move) });
  }
  return steps;
}

/** Where the piece that a move captures stands. */
export function victimCell(move: Move): string | undefined {
  return move.captured && (move.enPassant ?? move.to);
}

/** Follows the piece on `cell` through a line, to the index of the step that captures it, or -1. */
export function capturedAt(steps: readonly Step[], cell: string): number {
  let at = cell;
  return steps.findIndex(({ move }) => {
    if (victimCell(move) === at) return true;
    if (move.from === at) at = move.to;
    else if (move.castling?.from === at) at = move.castling.to;
    return false;
  });
}

/** Where the piece that stands on `cell` after the steps stood before them. */
export function originOf(steps: readonly Step[], cell: string): string {
  return steps.reduceRight((at, { move }) => {
    if (move.to === at) return move.from;
    return move.castling?.to === at ? move.castling.from : at;
  }, cell);
}
