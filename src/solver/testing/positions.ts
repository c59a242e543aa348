import { Snapshot, type SnapshotChanges } from '../../game/snapshot.ts';
import { cellName } from '../../notation/cells.ts';
import { pieceOfLetter } from '../../notation/letters.ts';
import { parseVariant } from '../../notation/variant-id.ts';
import type { Piece } from '../../rules/piece.ts';
import type { VariantLike } from '../../rules/variant.ts';

/** A position string from a list of men such as `KAe1 QDd5 kBc3`, with Black's in lower case. */
export function fenOf(variant: VariantLike, men: string, changes: SnapshotChanges = {}): string {
  const empty = Snapshot.empty(variant);
  const pieces = men
    .split(' ')
    .map((man) => [man.slice(1), pieceOfLetter(empty.variant, man[0]) as Piece] as const);
  return empty.with({ pieces, ...changes }).fen();
}

/** `spreadOf` gives how far from one corner a man may stand, along each axis. */
function drawFen(
  variant: VariantLike,
  letters: string,
  random: () => number,
  spreadOf: (letter: string) => number,
): string {
  const rules = parseVariant(variant);
  const extents = [rules.files, rules.ranks, rules.levels];
  for (;;) {
    const corner = extents.map((extent) => (random() < 0.5 ? 0 : extent - 1));
    const men = [...letters].map((letter) => {
      const [file, rank, level] = corner.map((end, axis) =>
        Math.abs(end - Math.floor(random() * Math.min(spreadOf(letter), extents[axis]))),
      );
      return letter + cellName(rules, { file, rank, level });
    });
    if (new Set(men.map((man) => man.slice(1))).size < men.length) continue;
    const fen = fenOf(rules, men.join(' '));
    if (!Snapshot.fromFen(rules, fen).error()) return fen;
  }
}

/** A legal position with Black's king in a corner region and the others near, where mates abound. */
export function randomFen(variant: VariantLike, letters: string, random: () => number): string {
  return drawFen(variant, letters, random, (letter) => {
    if (letter === 'k') return 1.3;
    return letter > 'Z' ? 2.5 : 4;
  });
}

/** A legal position with the men anywhere. */
export function scatteredFen(variant: VariantLike, letters: string, random: () => number): string {
  return drawFen(variant, letters, random, () => Number.POSITIVE_INFINITY);
}
