import type { Puzzle } from '../../src/exercise/puzzles/puzzle.ts';
import { Snapshot } from '../../src/game/snapshot.ts';
import { cellCoordinates } from '../../src/notation/cells.ts';
import type { VariantId } from '../../src/rules/variant.ts';

/** A puzzle as it would look with White solving, in a form that can be compared. */
export interface Likeness {
  /** The men, as given and mirrored left to right. */
  readonly men: readonly ReadonlySet<string>[];
  /** Which pieces go from where to where in the solution, and where the other king then stands. */
  readonly pattern: string;
}

/** Two positions must each have this many men that the other lacks on the same cell. */
const LEAST_DIFFERENT_MEN = 3;
/** One idea is worth meeting again in another setting, but not again and again. */
const MOST_WITH_ONE_PATTERN = 2;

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
      const { piece, promotion, from, to } = end.parseMove(uci);
      end = end.after(uci);
      return { role: promotion ?? piece, cells: [from, to] };
    })
    .filter((_, ply) => ply % 2 === 0);
  const steps = [...arrivals, { role: 'king', cells: [end.king(end.turn) as string] }];
  const patterns = [false, true].map((mirrored) =>
    steps.map(({ role, cells }) => role + cells.map((cell) => place(cell, mirrored))).join(),
  );
  const men = [false, true].map((mirrored) => {
    const names = [...start.pieces].map(
      ([cell, { side, role }]) =>
        `${side === start.turn ? '+' : '-'}${role}${place(cell, mirrored)}`,
    );
    return new Set(names);
  });
  return { men, pattern: patterns.sort()[0] };
}

function lookAlike(a: Likeness, b: Likeness): boolean {
  const [ours] = a.men;
  return b.men.some((theirs) => {
    const [fewer, more] = ours.size < theirs.size ? [ours, theirs] : [theirs, ours];
    let different = 0;
    for (const man of fewer)
      if (!more.has(man) && ++different === LEAST_DIFFERENT_MEN) return false;
    return true;
  });
}

export function addsVariety(likeness: Likeness, others: readonly Likeness[]): boolean {
  const repeats = others.filter(({ pattern }) => pattern === likeness.pattern);
  return (
    repeats.length < MOST_WITH_ONE_PATTERN && !others.some((other) => lookAlike(likeness, other))
  );
}
