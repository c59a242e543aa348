import type { Snapshot } from '../game/snapshot.ts';
import { parseCell, writeCell } from '../notation/cells.ts';
import { cellAt, coordinatesOf } from '../rules/cell.ts';
import { opposite } from '../rules/piece.ts';
import { worthAt } from './material.ts';
import type { Step } from './steps.ts';

/** In pawns. Less is a swap of like for like, such as a bishop for a knight. */
export const LEAST_GAIN = 0.7;

const LINE_KINDS = ['straight', 'diagonal', 'triagonal'] as const;

/** How a piece gets from one cell to another. */
export interface Way {
  readonly kind: (typeof LINE_KINDS)[number] | 'leap';
  readonly through: readonly string[];
}

/** Three pieces on one line: `by` attacks `front`, which alone shields `back`. */
export interface Lineup {
  readonly by: string;
  readonly front: string;
  readonly back: string;
}

export function wayBetween(position: Snapshot, from: string, to: string): Way {
  const { variant } = position;
  const [start, end] = [from, to].map((cell) => coordinatesOf(parseCell(variant, cell)));
  const offsets = [end.file - start.file, end.rank - start.rank, end.level - start.level];
  const lengths = offsets.filter(Boolean).map(Math.abs);
  const leap: Way = { kind: 'leap', through: [] };
  if (lengths.some((length) => length !== lengths[0])) return leap;
  const [file, rank, level] = offsets.map(Math.sign);
  const through = Array.from({ length: lengths[0] - 1 }, (_, index) =>
    writeCell(
      variant,
      cellAt({
        file: start.file + file * (index + 1),
        rank: start.rank + rank * (index + 1),
        level: start.level + level * (index + 1),
      }),
    ),
  );
  // A rule file's piece may leap along a line.
  if (through.some((cell) => position.pieces.has(cell))) return leap;
  return { kind: LINE_KINDS[lengths.length - 1], through };
}

/** Whether an attack must be met: it is on the king, on a greater piece or on an undefended one. */
function isThreat(position: Snapshot, from: string, target: string): boolean {
  const victim = position.pieces.get(target);
  if (!victim) return false;
  return (
    worthAt(position, target) - worthAt(position, from) >= LEAST_GAIN ||
    position.attackers(target, victim.side, from).length === 0
  );
}

/** The pieces that the one on `from` threatens, the greatest first. */
function threatsOf(position: Snapshot, from: string): string[] {
  return position
    .reach(from)
    .filter((cell) => isThreat(position, from, cell))
    .sort((a, b) => worthAt(position, b) - worthAt(position, a));
}

/** The pieces that the moved piece newly threatens, the greatest first. */
export function threatenedBy({ before, move, after }: Step): string[] {
  const earlier = before.reach(move.from);
  return threatsOf(after, move.to).filter((cell) => !earlier.includes(cell));
}

/** Those pieces, if they are two or more. */
export function forkedBy(step: Step): string[] {
  const targets = threatenedBy(step);
  return targets.length >= 2 ? targets : [];
}

function lineupsOn(position: Snapshot, front: string): Lineup[] {
  const side = position.pieces.get(front)?.side;
  const attackers = side ? position.attackers(front, opposite(side)) : [];
  if (!side || attackers.length === 0) return [];
  const lifted = position.with({ pieces: [...position.pieces].filter(([cell]) => cell !== front) });
  return attackers.flatMap((by) => {
    const seen = position.reach(by);
    return lifted
      .reach(by)
      .filter((back) => lifted.pieces.has(back) && !seen.includes(back))
      .map((back) => ({ by, front, back }));
  });
}

/** What pins the piece on a cell to its king, or to a greater piece that would then be lost. */
export function pinOn(position: Snapshot, cell: string): Lineup | undefined {
  return lineupsOn(position, cell).find(
    ({ by, back }) =>
      worthAt(position, back) - worthAt(position, cell) >= LEAST_GAIN &&
      worthAt(position, back) - worthAt(position, by) >= LEAST_GAIN,
  );
}

/** The moved piece's threats to a piece that has a lesser one, or its equal, behind it. */
export function skewersBy({ move, after }: Step): Lineup[] {
  return threatsOf(after, move.to)
    .flatMap((front) => lineupsOn(after, front))
    .filter(
      ({ by, front, back }) => by === move.to && worthAt(after, front) >= worthAt(after, back),
    );
}

/** The threats that a move uncovers by leaving another piece's line. */
export function discoveredBy({ before, move, after }: Step): { by: string; target: string }[] {
  return after
    .attackers(move.from, move.side)
    .filter((by) => by !== move.to && by !== move.castling?.to)
    .flatMap((by) => {
      const earlier = before.reach(by);
      return threatsOf(after, by)
        .filter((target) => !earlier.includes(target))
        .map((target) => ({ by, target }));
    });
}
