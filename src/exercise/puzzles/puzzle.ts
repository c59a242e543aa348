import type { Role } from '../../rules/piece.ts';
import type { VariantId } from '../../rules/variant.ts';

/** Win material, save a piece, promote, stop a promotion, find the only defence, mate. */
export const GOALS = ['win', 'save', 'promote', 'stop', 'defend', 'mate'] as const;
export type Goal = (typeof GOALS)[number];

export const MOTIFS = [
  'capture',
  'fork',
  'pin',
  'skewer',
  'discovered-attack',
  'sacrifice',
  'triagonal',
] as const;
export type Motif = (typeof MOTIFS)[number];

export type Theme = Goal | Motif;

/** A theme with fewer puzzles than this is not offered for practice. */
export const ENOUGH_TO_PRACTISE = 10;

export interface Puzzle {
  /** Made from the rule set and the position, so mining again never gives it to another puzzle. */
  readonly id: string;
  /** The solver is to move. */
  readonly fen: string;
  /** The cells of the move that led here. */
  readonly lastMove: { readonly from: string; readonly to: string };
  /** The solution and the replies in turn, in coordinate form. Any mate may stand for a move. */
  readonly line: readonly string[];
  readonly goal: Goal;
  readonly motifs: readonly Motif[];
  /** An estimate, from how the engine's levels fare. */
  readonly rating: number;
  /** The piece that is won or saved. */
  readonly prize?: Role;
  /** The reply and the move that collects, where there are several ways to collect. */
  readonly payoff?: readonly string[];
  /** What the opponent would play if the solver passed. */
  readonly threat?: string;
}

/** The contents of a generated file in this folder, easiest puzzle first. */
export interface PuzzleSet {
  readonly version: 2;
  readonly variant: VariantId;
  readonly origin: string;
  readonly puzzles: readonly Puzzle[];
  /** Set apart on loading: those that `npm run puzzles -- check` doubts. Only a link leads to one. */
  readonly retired?: readonly Puzzle[];
}

/** The solver's moves. */
export function moveCount({ line }: Pick<Puzzle, 'line'>): number {
  return (line.length + 1) / 2;
}

export function themesOf({ goal, motifs }: Pick<Puzzle, 'goal' | 'motifs'>): Theme[] {
  return [goal, ...motifs];
}
