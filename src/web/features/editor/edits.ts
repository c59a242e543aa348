import { Snapshot } from '../../../game/snapshot.ts';
import { parseCell, writeCell } from '../../../notation/cells.ts';
import { encodeSide, opposite, type Piece, SIDES, type Side } from '../../../rules/piece.ts';
import { DOUBLE_STEPS, tablesOf } from '../../../rules/tables.ts';
import type { Variant, VariantId } from '../../../rules/variant.ts';
import { VARIANTS } from '../../../variants/built-in.ts';
import { tidyPositionText, variantsFitting } from '../../shared/share/position-text.ts';

export interface CastlingOption {
  /** The letter in a position string. */
  readonly right: string;
  readonly written: string;
  readonly side: Side;
  readonly king: string;
  readonly rook: string;
}

export function samePiece(a: Piece | undefined, b: Piece): boolean {
  return a?.side === b.side && a.role === b.role;
}

export function castlingOptions(variant: Variant): CastlingOption[] {
  return tablesOf(variant).castlings.map(({ right, written, side, king, rook }) => ({
    right,
    written,
    side: SIDES[side],
    king: writeCell(variant, king),
    rook: writeCell(variant, rook),
  }));
}

/** The cells on which the side to move could capture en passant, had a pawn just skipped them. */
export function enPassantOptions(snapshot: Snapshot): string[] {
  const { variant } = snapshot;
  const side = opposite(snapshot.turn);
  const { moves, cellTraits } = tablesOf(variant).pawns[encodeSide(side)];
  return [...snapshot.pieces]
    .filter(([, piece]) => samePiece(piece, { side, role: 'pawn' }))
    .map(([cell]) => parseCell(variant, cell) - moves[0])
    .filter((skipped) => cellTraits[skipped - moves[0]] & DOUBLE_STEPS)
    .map((skipped) => writeCell(variant, skipped))
    .filter((enPassant) =>
      snapshot
        .with({ enPassant })
        .legalMoves()
        .some((move) => move.enPassant),
    );
}

/** A right lapses with the pieces that it needs, and otherwise stays. */
function withPieces(snapshot: Snapshot, pieces: ReadonlyMap<string, Piece>): Snapshot {
  const castling = castlingOptions(snapshot.variant)
    .filter(
      ({ right, side, king, rook }) =>
        snapshot.castling.includes(right) &&
        samePiece(pieces.get(king), { side, role: 'king' }) &&
        samePiece(pieces.get(rook), { side, role: 'rook' }),
    )
    .map(({ right }) => right);
  const next = snapshot.with({ pieces, castling: castling.join('') || '-' });
  const { enPassant } = snapshot;
  return enPassant !== '-' && enPassantOptions(next).includes(enPassant)
    ? next.with({ enPassant })
    : next;
}

/** A side has one king, so placing it again moves it. */
export function placePiece(snapshot: Snapshot, cell: string, piece: Piece): Snapshot {
  const others = [...snapshot.pieces].filter(
    ([, other]) => piece.role !== 'king' || !samePiece(other, piece),
  );
  return withPieces(snapshot, new Map(others).set(cell, piece));
}

export function removePiece(snapshot: Snapshot, cell: string): Snapshot {
  const pieces = new Map(snapshot.pieces);
  return pieces.delete(cell) ? withPieces(snapshot, pieces) : snapshot;
}

export function movePiece(snapshot: Snapshot, from: string, to: string): Snapshot {
  const piece = snapshot.pieces.get(from);
  if (!piece || from === to) return snapshot;
  const pieces = new Map(snapshot.pieces).set(to, piece);
  pieces.delete(from);
  return withPieces(snapshot, pieces);
}

export function toggleCastling(snapshot: Snapshot, right: string): Snapshot {
  const held = snapshot.castling.replace('-', '');
  const castling = held.includes(right) ? held.replace(right, '') : held + right;
  return snapshot.with({ castling: castling || '-', enPassant: snapshot.enPassant });
}

/** A position that somebody has arranged carries over to a rule set with the same board. */
export function changeVariant(snapshot: Snapshot, variant: VariantId): Snapshot {
  const fen = snapshot.fen();
  const carriesOver =
    fen !== snapshot.variant.start && VARIANTS[variant].size === snapshot.variant.size;
  return Snapshot.fromFen(variant, carriesOver ? fen : undefined);
}

/** A typed position string, legal or not. One for another board brings its rule set along. */
export function readPosition(text: string, preferred: VariantId): Snapshot {
  const fen = tidyPositionText(text);
  const fitting = variantsFitting(fen);
  return Snapshot.fromFen(fitting.includes(preferred) ? preferred : (fitting[0] ?? preferred), fen);
}
