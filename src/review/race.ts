import type { Snapshot } from '../game/snapshot.ts';
import { opposite, type Side } from '../rules/piece.ts';
import { capturedAt, originOf, type Step } from './steps.ts';

/** A pawn gets to within a step of promoting, before any of the other side's does. */
export interface Race {
  readonly kind: 'race';
  /** The line, up to that pawn's arrival. */
  readonly steps: readonly Step[];
  /** Where the pawn stands before the line. */
  readonly pawn: string;
}

function threatensPromotion(position: Snapshot, cell: string): boolean {
  const piece = position.pieces.get(cell);
  if (piece?.role !== 'pawn') return false;
  return position.reach(cell).some((to) => position.promotionAt(to, piece.side) === 'here');
}

/** Whether `side` has a pawn one step from promoting at the end of the steps. */
export function isAboutToPromote(steps: readonly Step[], side: Side): boolean {
  const { after } = steps[steps.length - 1];
  return [...after.pieces].some(
    ([cell, piece]) => piece.side === side && threatensPromotion(after, cell),
  );
}

/** The race that `side` leads in a line, if its pawn also lives to the line's end. */
export function raceIn(line: readonly Step[], side: Side): Race | undefined {
  const index = line.findIndex(
    ({ move, after }) => move.side === side && threatensPromotion(after, move.to),
  );
  if (index < 0) return undefined;
  const steps = line.slice(0, index + 1);
  const pawn = originOf(steps, line[index].move.to);
  const firstToPromote = line.find(({ move }) => move.promotion)?.move.side ?? side;
  if (
    isAboutToPromote(steps, opposite(side)) ||
    firstToPromote !== side ||
    capturedAt(line, pawn) >= 0
  )
    return undefined;
  return { kind: 'race', steps, pawn };
}
