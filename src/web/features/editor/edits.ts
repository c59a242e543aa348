import { Game } from '../../../game/game.ts';
import { castlingAtHome, looksLikeMen, readMen } from '../../../game/men.ts';
import { Snapshot } from '../../../game/snapshot.ts';
import { parseCell, writeCell } from '../../../notation/cells.ts';
import { encodeSide, opposite, type Piece, SIDES, type Side } from '../../../rules/piece.ts';
import { DOUBLE_STEPS, tablesOf } from '../../../rules/tables.ts';
import type { Variant } from '../../../rules/variant.ts';
import type { Terms } from '../../../solver/problem/formats.ts';
import { tidyPositionText, variantsFitting } from '../../shared/share/position-text.ts';

export interface Draft {
  readonly snapshot: Snapshot;
  /** Of a problem that came from the solver, to be handed back with it. */
  readonly terms?: Terms;
}

export type Standing = 'legal' | 'checkmate' | 'stalemate' | 'drawn';

export interface CastlingOption {
  /** The letter in a position string. */
  readonly right: string;
  readonly written: string;
  readonly side: Side;
  readonly rook: string;
}

export function samePiece(a: Piece | undefined, b: Piece): boolean {
  return a?.side === b.side && a.role === b.role;
}

export function castlingOptions(variant: Variant): CastlingOption[] {
  return tablesOf(variant).castlings.map(({ right, written, side, rook }) => ({
    right,
    written,
    side: SIDES[side],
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
  const placed = snapshot.with({ pieces });
  const next = placed.with({ castling: castlingAtHome(placed, snapshot.castling) });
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

/** The position in another rule set, if that has the same box and all of its pieces. */
function carriedOver(snapshot: Snapshot, variant: Variant): Snapshot | undefined {
  const from = snapshot.variant;
  const fits =
    (['files', 'ranks', 'levels', 'notation'] as const).every(
      (field) => from[field] === variant[field],
    ) &&
    [...snapshot.pieces.values()].every(
      ({ role }) =>
        variant.roles.includes(role) && variant.pieces[role].letter === from.pieces[role].letter,
    );
  if (!fits) return undefined;
  const moved = Snapshot.empty(variant).with({ pieces: snapshot.pieces, turn: snapshot.turn });
  return moved.with({ castling: castlingAtHome(moved, snapshot.castling) });
}

/** A position that somebody has arranged carries over to a rule set that it fits. */
export function changeVariant(snapshot: Snapshot, variant: Variant): Snapshot {
  const isArranged = snapshot.fen() !== snapshot.variant.start;
  return (isArranged && carriedOver(snapshot, variant)) || Snapshot.fromFen(variant);
}

/**
 * A typed position, legal or not, in either form whichever was asked for. A position string for
 * another board brings its rule set along.
 */
export function readPosition(
  text: string,
  { variant, turn }: Snapshot,
  form: 'men' | 'fen',
): Snapshot {
  if (looksLikeMen(text) || (form === 'men' && !text.includes('/')))
    return readMen(variant, text, turn);
  const fen = tidyPositionText(text);
  const isForThisBoard = fen.split(' ')[0].split('|').length === variant.levels;
  return Snapshot.fromFen(isForThisBoard ? variant : (variantsFitting(fen)[0] ?? variant), fen);
}

/** Undefined for a position that is not legal. */
export function standingOf(snapshot: Snapshot): Standing | undefined {
  if (snapshot.error()) return undefined;
  const reason = new Game(snapshot.variant, { fen: snapshot.fen() }).outcome()?.reason;
  if (reason === undefined) return 'legal';
  return reason === 'checkmate' || reason === 'stalemate' ? reason : 'drawn';
}
