import type { Box, Coordinates, Step } from './cell.ts';
import type { Role } from './piece.ts';
import type { Notation, RuleFile, SlideKind } from './rule-file.ts';

export type VariantId = 'raumschach' | 'raumschach-classic' | 'hdc';

/** A built-in rule set's id, or the value of any rule set. */
export type VariantLike = VariantId | Variant;

/** What stands for a rule set in stores, links and messages: a built-in id, or the definition. */
export type VariantRef = VariantId | RuleFile;

/** What a role is in one rule set. */
export interface PieceKind {
  readonly letter: string;
  readonly name: string;
  /** The standard piece that it is drawn as; with none, it is a token that bears its letter. */
  readonly art: Role | undefined;
  readonly slides: readonly SlideKind[];
  /** Each stands for all its orders and signs. */
  readonly leaps: readonly Step[];
}

/** One of White's castlings. The king moves two cells towards the rook, which lands behind it. */
export interface CastlingRule {
  /** The letter of the right in a position string. */
  readonly right: string;
  readonly written: string;
  readonly king: Coordinates;
  readonly rook: Coordinates;
}

/** Material that exhaustive search has shown to have no mate, besides the harmless armies. */
export interface KnownDraws {
  /** Against a bare king. */
  readonly twoBishopsOfOneColour: boolean;
  /** A king and one helpless piece cannot mate a king and one piece of those it is against. */
  readonly lonePiece: { readonly helpless: readonly Role[]; readonly against: readonly Role[] };
}

/** A rule set as data. Everything is given for White; Black's is its image under `mirror`. */
export interface Variant extends Box {
  /** Of a rule set from a file, the file's own id, which no function takes: pass the value. */
  readonly id: VariantId;
  readonly name: string;
  readonly ref: VariantRef;
  /** Equal for the same rules and different for any others, even under one id. */
  readonly key: string;
  /** Cells along the longest edge of the board, at most 8. */
  readonly size: number;
  readonly notation: Notation;
  /** A cell is dark when file + rank + level has this parity. */
  readonly darkParity: 0 | 1;
  /** The axes along which Black's side of the board is White's turned over. */
  readonly mirror: readonly ('rank' | 'level')[];
  /** Those in use. A role is a slot: a new piece takes one that is left over. */
  readonly roles: readonly Role[];
  readonly pieces: Readonly<Record<Role, PieceKind>>;
  readonly pawnMoves: readonly Step[];
  readonly pawnCaptures: readonly Step[];
  /** The rank from which a pawn may take its first move twice, open to en passant. */
  readonly doubleStepRank: number | undefined;
  /** A pawn promotes on the last rank of these levels. */
  readonly promotionLevels: readonly number[];
  readonly promotions: readonly Role[];
  readonly castlings: readonly CastlingRule[];
  /** Armies that, with their king, can never mate a bare king. */
  readonly harmlessArmies: readonly (readonly Role[])[];
  /** @internal Without it, only king against king is dead. */
  readonly knownDraws?: KnownDraws;
  /** The position string of the start. */
  readonly start: string;
}

export function isDark(variant: Variant, { file, rank, level }: Coordinates): boolean {
  return (file + rank + level) % 2 === variant.darkParity;
}

export function isBuiltIn(variant: Variant): boolean {
  return typeof variant.ref === 'string';
}

/** How many cells the board has along an axis. */
export function extent(box: Box, axis: keyof Coordinates): number {
  return box[`${axis}s`];
}

/** The name that a rule file gave a piece; undefined for a standard name, which has translations. */
export function ownName({ pieces }: Variant, role: Role): string | undefined {
  return pieces[role].name === role ? undefined : pieces[role].name;
}
