import { FIFTY_MOVES_IN_PLIES } from '../rules/outcome.ts';

/**
 * A table's entry, for the side to move: one more than the plies until mate, so that odd codes are
 * losses and even ones wins. The position before has the next higher code.
 */
export type Code = number;

export const DRAW = 0;
export const MATED = 1;
export const MAX_CODE = 253;
export const ILLEGAL = 255;

export function isWin(code: Code): boolean {
  return code !== DRAW && (code & 1) === 0;
}

export function isLoss(code: Code): boolean {
  return (code & 1) === 1;
}

/** What a move is worth to the side that makes it, given the code of the position after it. */
export function codeBefore(after: Code): Code {
  return after === DRAW ? DRAW : after + 1;
}

/** Higher for what the side to move prefers: quick wins, slow wins, draws, slow losses, quick ones. */
export function meritOf(code: Code): number {
  if (code === DRAW) return 0;
  return isLoss(code) ? code - ILLEGAL : ILLEGAL - code;
}

/** The winner's moves until mate. */
export function movesOf(code: Code): number {
  return code >> 1;
}

/** Whether so many plies can be played without a capture or a pawn move. */
export function comesInTime(code: Code, halfmoves: number): boolean {
  return code <= MATED || halfmoves + code - MATED <= FIFTY_MOVES_IN_PLIES;
}
