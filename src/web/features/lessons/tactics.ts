import type { Move } from '../../../game/move.ts';
import type { Snapshot } from '../../../game/snapshot.ts';
import { cellCoordinates } from '../../../notation/cells.ts';
import { relocate } from '../../shared/teaching/arrangement.ts';

export function isCheck(snapshot: Snapshot): boolean {
  return snapshot.checkers().length > 0;
}

export function canCapture(snapshot: Snapshot): boolean {
  return snapshot.legalMoves().some(({ captured }) => captured);
}

/** Whether the side to move has moves, and is mated at once after each of them. */
export function isDoomed(snapshot: Snapshot): boolean {
  const allowsMate = (reply: Move): boolean =>
    snapshot
      .after(reply)
      .legalMoves()
      .some(({ san }) => san.endsWith('#'));
  return snapshot.legalMoves().length > 0 && snapshot.legalMoves().every(allowsMate);
}

/** The king's step that ends nearest the middle of the cube, on none of the cells to `avoid`. */
export function flightToMiddle(snapshot: Snapshot, avoid: readonly string[]): Move | undefined {
  const { variant } = snapshot;
  const middle = (variant.size - 1) / 2;
  const offCentre = ({ to }: Move): number =>
    Object.values(cellCoordinates(variant, to)).reduce((sum, at) => sum + (at - middle) ** 2, 0);
  return (
    snapshot
      .legalMoves()
      .filter(({ piece, to, captured }) => piece === 'king' && !captured && !avoid.includes(to))
      // Ties go by name, so that solutions do not hang on the order in which moves are generated.
      .sort((a, b) => offCentre(a) - offCentre(b) || (a.to < b.to ? -1 : 1))[0]
  );
}

/** The first legal move on a shortest way by which the piece on `from` reaches a wanted cell. */
export function firstMoveTowards(
  snapshot: Snapshot,
  from: string,
  isWanted: (cell: string) => boolean,
): Move | undefined {
  const moves = snapshot.legalMoves().filter((move) => move.from === from);
  // A map is iterated in the order of insertion, even as it grows, so it is its own queue.
  const firstMoves = new Map(moves.map((move) => [move.to, move]));
  const direct = moves.find(({ to }) => isWanted(to));
  if (direct) return direct;
  for (const [cell, first] of firstMoves) {
    for (const next of relocate(snapshot, from, cell).reach(cell)) {
      if (isWanted(next)) return first;
      if (next !== from && !firstMoves.has(next)) firstMoves.set(next, first);
    }
  }
  return undefined;
}

/** The moves of the piece on `from` after which it reaches the most cells. */
export function bestPosts(snapshot: Snapshot, from: string): Move[] {
  const moves = snapshot.legalMoves().filter((move) => move.from === from);
  const counts = moves.map((move) => snapshot.after(move).reach(move.to).length);
  const most = Math.max(...counts);
  return moves.filter((_, index) => counts[index] === most);
}
