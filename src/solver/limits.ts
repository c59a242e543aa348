/** Twice the longest mate known in any ending, and far past what a full board allows. */
export const MAX_MATE_MOVES = 32;
