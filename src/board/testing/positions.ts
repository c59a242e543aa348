import { Snapshot } from '../../game/snapshot.ts';
import { parsePiece } from '../../notation/letters.ts';
import type { Piece, Side } from '../../rules/piece.ts';
import type { VariantId } from '../../rules/variant.ts';

/** A position from a list such as `KAa1 kEe5`, in which upper case is White. */
export function position(variant: VariantId, list: string, turn: Side = 'white'): Snapshot {
  const pieces = list.split(' ').map((it) => [it.slice(1), parsePiece(it[0]) as Piece] as const);
  return Snapshot.empty(variant).with({ pieces, turn });
}
