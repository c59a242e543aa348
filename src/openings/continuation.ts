import type { Score } from '../engine/types.ts';

/** How many games each side won, and how many were drawn or have no result. */
export interface Results {
  readonly white: number;
  readonly draw: number;
  readonly black: number;
  readonly open: number;
}

/** A move from a position, and how the games went that took it. */
export interface Continuation extends Results {
  /** In coordinate form. */
  readonly move: string;
  /** The engine's, for White. */
  readonly score?: Score;
}

export const NO_RESULTS: Results = { white: 0, draw: 0, black: 0, open: 0 };

export function gamesIn({ white, draw, black, open }: Results): number {
  return white + draw + black + open;
}
