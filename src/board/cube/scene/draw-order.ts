/**
 * Levels are drawn twice: nearly solid behind everything, then as a thin veil over what lies
 * beyond them. So they stand out from the page, yet hide no piece.
 */
export const DRAW_ORDER = {
  levels: 0,
  washes: 1,
  shadows: 2,
  floorMarks: 3,
  pieces: 4,
  fadedPieces: 5,
  veils: 6,
  arrows: 7,
  badges: 8,
};
