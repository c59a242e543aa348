import type { Step } from './cell.ts';
import type { Role } from './piece.ts';

/** The lines of one, two and three axes, named after the pieces that slide along them. */
export const SLIDE_KINDS = ['rook', 'bishop', 'unicorn'] as const;
export type SlideKind = (typeof SLIDE_KINDS)[number];

/** How cells are named and moves written: `NAb1-Cb2`, `Nf3-IV`, or on a single level `Nf3`. */
export const NOTATIONS = ['level-first', 'level-last', 'flat'] as const;
export type Notation = (typeof NOTATIONS)[number];

export interface PieceEntry {
  readonly name: string;
  readonly slides?: readonly SlideKind[];
  /** Each stands for all its orders and signs. */
  readonly leaps?: readonly Step[];
  /** The standard piece to draw it as. Without one it is a lettered token. */
  readonly art?: Role;
}

export interface PawnEntry {
  readonly moves: readonly Step[];
  readonly captures: readonly Step[];
  readonly promotionLevels: readonly number[];
  /** Letters. */
  readonly promotions: string;
  readonly doubleStepRank?: number;
}

export interface CastlingEntry {
  readonly right: string;
  readonly written: string;
  readonly king: string;
  readonly rook: string;
}

type WeightsByGroup = Readonly<Partial<Record<string, readonly number[]>>>;

/** What `tune` learns for the hand-written evaluation. A weight that is missing is zero. */
export interface Weights {
  /** What a piece is worth with all else averaged out, for exchanges. */
  readonly pieceValues: Readonly<Partial<Record<Role, number>>>;
  readonly opening: WeightsByGroup;
  readonly ending: WeightsByGroup;
}

/** A rule set as it is written down, with nothing left to inherit. Ranks and levels count from 1. */
export interface RuleFile {
  readonly format: 'triagonal-rules';
  readonly version: 1;
  readonly id: string;
  readonly name: string;
  readonly board: { readonly files: number; readonly ranks: number; readonly levels: number };
  readonly notation: Notation;
  readonly mirror: readonly ('rank' | 'level')[];
  /** By capital letter: new pieces, and standard ones redefined. */
  readonly pieces?: Readonly<Record<string, PieceEntry>>;
  readonly pawn: PawnEntry;
  readonly castling?: readonly CastlingEntry[];
  /** By capital letter, in pawns: in place of the values derived from mobility. */
  readonly values?: Readonly<Record<string, number>>;
  readonly start: string;
  readonly weights?: Weights;
}
