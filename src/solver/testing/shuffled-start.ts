import { Snapshot } from '../../game/snapshot.ts';
import { writeCell } from '../../notation/cells.ts';
import type { Piece } from '../../rules/piece.ts';
import { tablesOf } from '../../rules/tables.ts';
import type { Variant } from '../../rules/variant.ts';

/**
 * A legal position with the kings and about `count` more men of the start, some of them still at home,
 * and then one move. So castling, double steps and en passant are common.
 */
export function shuffledStart(variant: Variant, count: number, random: () => number): Snapshot {
  const one = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)];
  const start = Snapshot.fromFen(variant);
  const { cells, castlings } = tablesOf(variant);
  for (;;) {
    const rights = castlings.filter(() => random() < 0.3);
    const staying = rights.flatMap(({ king, rook }) =>
      [king, rook].map((it) => writeCell(variant, it)),
    );
    const pieces = new Map<string, Piece>();
    for (const [home, piece] of start.pieces) {
      if (staying.includes(home)) pieces.set(home, piece);
      else if (piece.role === 'king' || random() < count / start.pieces.size)
        pieces.set(
          piece.role === 'pawn' && random() < 0.5 ? home : writeCell(variant, one(cells)),
          piece,
        );
    }
    const castling = rights.map(({ right }) => right).join('') || '-';
    const position = start.with({ pieces, castling, turn: one(['white', 'black'] as const) });
    const moves = position.legalMoves();
    if (moves.length === 0) continue;
    const afterPawns = moves
      .filter(({ piece }) => piece === 'pawn')
      .map((move) => position.after(move));
    const chosen =
      afterPawns.find(({ enPassant }) => enPassant !== '-') ?? position.after(one(moves));
    if (chosen.legalMoves().length > 0) return chosen;
  }
}
