import type { Snapshot } from '../game/snapshot.ts';
import { worthAt } from './material.ts';
import { originOf, type Step } from './steps.ts';
import type { Tactic } from './tactic.ts';

/** Fewer new cells than these make no piece freer. */
const LEAST_NEW_CELLS = 3;

/** A line's first move gives the side's greatest piece more room, and the line puts it to use. */
export interface Sortie extends Pick<Tactic, 'prize'> {
  readonly kind: 'sortie';
  /** The line, up to that piece's first move. */
  readonly steps: readonly Step[];
}

function roomAfter({ move, after }: Step, cell: string): number {
  const moved = [move, move.castling].find((part) => part?.from === cell);
  return after.reach(moved?.to ?? cell).length;
}

function greatestPiece(position: Snapshot): Tactic['prize'] | undefined {
  return [...position.pieces]
    .filter(([, { side, role }]) => side === position.turn && role !== 'king' && role !== 'pawn')
    .map(([cell, { role }]) => ({ cell, role }))
    .sort((a, b) => worthAt(position, b.cell) - worthAt(position, a.cell))[0];
}

/** The sortie that begins `line`, if `other` in its place leaves the piece with less room. */
export function sortieIn(line: readonly Step[], other: Step): Sortie | undefined {
  const { before } = other;
  const prize = greatestPiece(before);
  if (!prize) return undefined;
  const otherwise = Math.max(before.reach(prize.cell).length, roomAfter(other, prize.cell));
  if (roomAfter(line[0], prize.cell) < otherwise + LEAST_NEW_CELLS) return undefined;
  const index = line.findIndex(
    ({ move }, at) => originOf(line.slice(0, at), move.from) === prize.cell,
  );
  return index < 0 ? undefined : { kind: 'sortie', steps: line.slice(0, index + 1), prize };
}
