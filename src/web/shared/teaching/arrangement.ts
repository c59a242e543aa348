import { Snapshot } from '../../../game/snapshot.ts';
import { parsePiece } from '../../../notation/letters.ts';
import type { Piece, Side } from '../../../rules/piece.ts';
import type { VariantId } from '../../../rules/variant.ts';

/** A teaching position, easier to read and change than a position string. */
export interface Arrangement {
  /** A letter and a cell for each piece, White's in upper case: `KAa1 RCc3 kEe5`. */
  readonly pieces: string;
  readonly turn?: Side;
  readonly castling?: string;
}

function readPiece(word: string): [cell: string, piece: Piece] {
  const piece = parsePiece(word[0]);
  if (!piece) throw new Error(`"${word}" does not start with the letter of a piece`);
  return [word.slice(1), piece];
}

export function arrange(variant: VariantId, { pieces, turn, castling }: Arrangement): Snapshot {
  return Snapshot.empty(variant).with({ pieces: pieces.split(' ').map(readPiece), turn, castling });
}

/** The position with a piece put on another cell, whatever the rules say and whatever stood there. */
export function relocate(snapshot: Snapshot, from: string, to: string): Snapshot {
  const pieces = new Map(snapshot.pieces);
  const piece = pieces.get(from);
  pieces.delete(from);
  return piece ? snapshot.with({ pieces: pieces.set(to, piece) }) : snapshot;
}
