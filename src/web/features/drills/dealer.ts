import { allCells } from '../../../board/model/cells.ts';
import { Snapshot } from '../../../game/snapshot.ts';
import { type Piece, type Role, SIDES, type Side } from '../../../rules/piece.ts';
import type { VariantId } from '../../../rules/variant.ts';

/** Random arrangements of pieces on one rule set's board. */
export class Dealer {
  readonly empty: Snapshot;
  readonly cells: readonly string[];
  readonly officers: readonly Role[];
  readonly #random: () => number;

  constructor(variant: VariantId, random: () => number) {
    this.empty = Snapshot.empty(variant);
    this.cells = allCells(this.empty.variant);
    this.officers = this.empty.variant.roles.filter((role) => role !== 'king' && role !== 'pawn');
    this.#random = random;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.#random() * items.length)];
  }

  /** A rook stands in for a pawn where that would have promoted. */
  put(snapshot: Snapshot, cell: string, { side, role }: Piece): Snapshot {
    const isPromoted = role === 'pawn' && snapshot.promotionAt(cell, side) === 'here';
    const piece: Piece = { side, role: isPromoted ? 'rook' : role };
    return snapshot.with({ pieces: [...snapshot.pieces, [cell, piece]] });
  }

  /** A king and so many officers for each side, anywhere. It need not be legal. */
  deal(officers: Readonly<Record<Side, number>>): Snapshot {
    const pieces = new Map<string, Piece>();
    for (const side of SIDES) {
      const roles = Array.from({ length: officers[side] }, () => this.pick(this.officers));
      for (const role of ['king' as const, ...roles])
        pieces.set(this.pick(this.cells.filter((cell) => !pieces.has(cell))), { side, role });
    }
    return this.empty.with({ pieces });
  }
}
