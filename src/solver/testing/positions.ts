import { Snapshot, type SnapshotChanges } from '../../game/snapshot.ts';
import { cellName } from '../../notation/cells.ts';
import { parsePiece } from '../../notation/letters.ts';
import type { Piece } from '../../rules/piece.ts';
import type { VariantId } from '../../rules/variant.ts';
import { VARIANTS } from '../../variants/built-in.ts';

/** A position string from a list of men such as `KAe1 QDd5 kBc3`, with Black's in lower case. */
export function fenOf(variant: VariantId, men: string, changes: SnapshotChanges = {}): string {
  const pieces = men.split(' ').map((man) => [man.slice(1), parsePiece(man[0]) as Piece] as const);
  return Snapshot.empty(variant)
    .with({ pieces, ...changes })
    .fen();
}

/** A legal position with Black's king in a corner region and the others near, where mates abound. */
export function randomFen(variant: VariantId, letters: string, random: () => number): string {
  const rules = VARIANTS[variant];
  for (;;) {
    const corner = [0, 1, 2].map(() => (random() < 0.5 ? 0 : rules.size - 1));
    const men = [...letters].map((letter) => {
      const spread = letter === 'k' ? 1.3 : letter > 'Z' ? 2.5 : 4;
      const [file, rank, level] = corner.map((end) =>
        Math.abs(end - Math.floor(random() * spread)),
      );
      return letter + cellName(rules, { file, rank, level });
    });
    if (new Set(men.map((man) => man.slice(1))).size < men.length) continue;
    const fen = fenOf(variant, men.join(' '));
    if (!Snapshot.fromFen(variant, fen).error()) return fen;
  }
}
