// How boldly the search prunes and reduces. Values are in the evaluation's units.
import { MAX_DEPTH } from './values.ts';

/** What a draw costs with all officers on the board. */
export const CONTEMPT = 40;
/** Nearer to the 50-move draw, a value stored with another count is not trusted. */
export const HASH_TRUSTED_HALFMOVES = 80;
export const HISTORY_PER_PLY = 6000;
export const CAPTURE_FUTILITY = 150;
/** How far a capture is assumed to move the evaluation, at most, beyond the piece that it wins. */
export const GUESS_ERROR = 160;
/** Captures tried at a quiescence node, and plies of them, recaptures and promotions aside. */
export const QUIESCENCE_WIDTH = 2;
export const QUIESCENCE_DEPTH = 5;

const NEVER = 1 << 20;

export function reverseFutility(depth: number, isImproving: boolean): number {
  return depth > 7 ? NEVER : 110 * depth - (isImproving ? 50 : 0);
}

export function futility(depth: number): number {
  return depth > 6 ? NEVER : 140 + 110 * depth;
}

export function exchangeTolerance(depth: number): number {
  return depth > 7 ? NEVER : 30 + 90 * depth;
}

export function lateMoveCount(depth: number, isImproving: boolean): number {
  return isImproving ? 6 + 3 * depth * depth : 4 + ((3 * depth * depth) >> 1);
}

export function passReduction(depth: number, lead: number): number {
  return 3 + (depth >> 2) + Math.min(2, lead >> 8);
}

export function historyBonus(depth: number): number {
  return Math.min(1600, 200 * depth - 80);
}

const COUNT_SPAN = 64;
const REDUCTIONS = Uint8Array.from({ length: (MAX_DEPTH + 1) * COUNT_SPAN }, (_, index) => {
  const depth = Math.max(1, Math.floor(index / COUNT_SPAN));
  const count = Math.max(1, index % COUNT_SPAN);
  return Math.floor(0.6 + (Math.log(depth) * Math.log(count)) / 2.3);
});

export function lateMoveReduction(depth: number, count: number): number {
  return REDUCTIONS[Math.min(depth, MAX_DEPTH) * COUNT_SPAN + Math.min(count, COUNT_SPAN - 1)];
}
