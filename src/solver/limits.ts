/** Twice the longest mate known in any ending, and far past what a full board allows. */
export const MAX_MATE_MOVES = 32;

/** Of helped or series lines. A composition has a handful, and this many take about 60 MB. */
export const MAX_LINES = 500_000;
