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

/** From this depth on, a node without a hash move is searched one ply less deep. */
export const UNGUIDED_DEPTH = 4;
/** The least depth at which the turn is passed, to see whether the position is good even so. */
export const PASS_DEPTH = 2;

const REVERSE_FUTILITY_DEPTH = 7;
const REVERSE_FUTILITY_PER_PLY = 110;
const IMPROVING_DISCOUNT = 50;

const FUTILITY_DEPTH = 6;
const FUTILITY_BASE = 140;
const FUTILITY_PER_PLY = 110;

const EXCHANGE_DEPTH = 7;
const EXCHANGE_BASE = 30;
const EXCHANGE_PER_PLY = 90;

const LATE_MOVES_BASE = 4;
const LATE_MOVES_BASE_IMPROVING = 6;
/** Times the square of the depth; half of that when the evaluation is not improving. */
const LATE_MOVES_GROWTH = 3;

const PASS_BASE = 3;
const PASS_DEPTH_PER_PLY = 4;
const PASS_LEAD_PER_PLY = 256;
const PASS_MOST_FOR_LEAD = 2;

const BONUS_PER_PLY = 200;
const BONUS_OFFSET = 80;
const MOST_BONUS = 1600;

const REDUCTION_BASE = 0.6;
const REDUCTION_DIVISOR = 2.3;

const NEVER = 1 << 20;

export function reverseFutility(depth: number, isImproving: boolean): number {
  if (depth > REVERSE_FUTILITY_DEPTH) return NEVER;
  return REVERSE_FUTILITY_PER_PLY * depth - (isImproving ? IMPROVING_DISCOUNT : 0);
}

export function futility(depth: number): number {
  return depth > FUTILITY_DEPTH ? NEVER : FUTILITY_BASE + FUTILITY_PER_PLY * depth;
}

export function exchangeTolerance(depth: number): number {
  return depth > EXCHANGE_DEPTH ? NEVER : EXCHANGE_BASE + EXCHANGE_PER_PLY * depth;
}

export function lateMoveCount(depth: number, isImproving: boolean): number {
  const growth = LATE_MOVES_GROWTH * depth * depth;
  return isImproving ? LATE_MOVES_BASE_IMPROVING + growth : LATE_MOVES_BASE + (growth >> 1);
}

export function passReduction(depth: number, lead: number): number {
  const forLead = Math.min(PASS_MOST_FOR_LEAD, Math.floor(lead / PASS_LEAD_PER_PLY));
  return PASS_BASE + Math.floor(depth / PASS_DEPTH_PER_PLY) + forLead;
}

export function historyBonus(depth: number): number {
  return Math.min(MOST_BONUS, BONUS_PER_PLY * depth - BONUS_OFFSET);
}

const COUNT_SPAN = 64;
const REDUCTIONS = Uint8Array.from({ length: (MAX_DEPTH + 1) * COUNT_SPAN }, (_, index) => {
  const depth = Math.max(1, Math.floor(index / COUNT_SPAN));
  const count = Math.max(1, index % COUNT_SPAN);
  return Math.floor(REDUCTION_BASE + (Math.log(depth) * Math.log(count)) / REDUCTION_DIVISOR);
});

export function lateMoveReduction(depth: number, count: number): number {
  return REDUCTIONS[Math.min(depth, MAX_DEPTH) * COUNT_SPAN + Math.min(count, COUNT_SPAN - 1)];
}
