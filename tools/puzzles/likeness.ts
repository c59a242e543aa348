import { Snapshot } from '../../src/game/snapshot.ts';
import { cellCoordinates } from '../../src/notation/cells.ts';
import type { Role } from '../../src/rules/piece.ts';
import type { VariantId } from '../../src/rules/variant.ts';
import type { Puzzle } from '../../src/web/features/puzzles/puzzle.ts';

/** A puzzle as it would look with White solving, in a form that can be compared. */
export interface Likeness {
  readonly matingRole: Role;
  /** The men, as given and mirrored left to right. */
  readonly men: readonly ReadonlySet<string>[];
  /** Which pieces go where in the solution, and where the king is mated. */
  readonly pattern: string;
}

/** Two positions must each have this many men that the other lacks on the same cell. */
const LEAST_DIFFERENT_MEN = 5;

export function likenessOf(
  variant: VariantId,
  { fen, line }: Pick<Puzzle, 'fen' | 'line'>,
): Likeness {
  const start = Snapshot.fromFen(variant, fen);
  const rules = start.variant;
  const place = (cell: string, mirrored: boolean): string => {
    const at = { ...cellCoordinates(rules, cell) };
    const flipped = start.turn === 'black' ? [...rules.mirror] : [];
    for (const axis of mirrored ? [...flipped, 'file' as const] : flipped)
      at[axis] = rules.size - 1 - at[axis];
    return `${at.file}${at.rank}${at.level}`;
  };

  let end = start;
  const arrivals = line
    .map((uci) => {
      const { piece, promotion, to } = end.parseMove(uci);
      end = end.after(uci);
      return { role: promotion ?? piece, to };
    })
    .filter((_, ply) => ply % 2 === 0);
  const steps = [...arrivals, { role: 'king', to: end.king(end.turn) as string }];
  const patterns = [false, true].map((mirrored) =>
    steps.map(({ role, to }) => role + place(to, mirrored)).join(),
  );
  const men = [false, true].map((mirrored) => {
    const names = [...start.pieces].map(
      ([cell, { side, role }]) =>
        `${side === start.turn ? '+' : '-'}${role}${place(cell, mirrored)}`,
    );
    return new Set(names);
  });
  return { matingRole: arrivals[arrivals.length - 1].role, men, pattern: patterns.sort()[0] };
}

export function areNearDuplicates(a: Likeness, b: Likeness): boolean {
  if (a.pattern === b.pattern) return true;
  const [ours] = a.men;
  return b.men.some((theirs) => {
    const shared = [...ours].filter((man) => theirs.has(man)).length;
    return Math.min(ours.size, theirs.size) - shared < LEAST_DIFFERENT_MEN;
  });
}
