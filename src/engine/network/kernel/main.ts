import { markAttacks } from './attacks';
import { beginSide, clearInputs, endOfInputs } from './inputs';
import { describeKingAttack } from './king-attack';
import { accumulatorOf, plyAt } from './line';
import {
  ACTIVE,
  INPUT_ROWS,
  KING,
  LANES,
  menOf,
  OUTPUT_ROWS,
  ROW,
  SCRATCH,
  VECTOR,
} from './memory';
import { describeOfficers } from './officers';
import { describePawns } from './pawns';
import { firstOf } from './sets';

export { INPUTS, MOST_RUN, PLACED_INPUTS } from './inputs';
export { advance, clearLine, lift, placedInput, put, repeat } from './line';
export {
  ACTIVE,
  BLOCKERS,
  COORDINATES,
  DIRECTIONS,
  KEPT,
  LANES,
  MIRROR,
  MOST_ROUTES,
  OUTPUT_ROWS,
  RAYS,
  REACH,
  ROUTE_FACTS,
  ROUTE_FACTS_SIZE,
  ROUTES,
  RUN_UPS,
  SHAPES,
  SPOTS,
} from './memory';
export { describeStand, surveyMoves, TRAITS, weighStand } from './moves';

/** A hidden lane holds this for 1. */
export const HIDDEN_ONE: i32 = 1024;
/** An output weight holds this for one unit of the evaluation. */
export const OUTPUT_ONE: i32 = 2;
/** What 1 becomes when it is widened by four bits and squared as a fraction of 2^15. */
const SQUARED_ONE: i32 = 8192;
const FULL_PHASE: i32 = 64;

const SUMS: i32 = SCRATCH;

/** Lists at `ACTIVE` the inputs that no accumulator holds, and returns their count. */
export function describe(index: i32, turn: i32): i32 {
  const ply = plyAt(index);
  markAttacks(ply);
  clearInputs();
  for (let isWaiting = 0; isWaiting < 2; isWaiting++) {
    const side = turn ^ isWaiting;
    const enemyKing = firstOf(menOf(ply, side ^ 1, KING));
    beginSide(isWaiting);
    describeOfficers(ply, side, firstOf(menOf(ply, side, KING)), enemyKing);
    describeKingAttack(ply, side, enemyKing);
    describePawns(ply, side, enemyKing);
  }
  return (endOfInputs() - ACTIVE) >> 2;
}

/** Four vectors at a time, which stay in registers. */
function addActiveRows(accumulator: i32): void {
  const end = endOfInputs();
  for (let part = 0; part < ROW; part += 4 * VECTOR) {
    let first = v128.load(accumulator + part);
    let second = v128.load(accumulator + part, VECTOR);
    let third = v128.load(accumulator + part, 2 * VECTOR);
    let fourth = v128.load(accumulator + part, 3 * VECTOR);
    for (let at = ACTIVE; at < end; at += 4) {
      const row = load<i32>(at) * ROW + part;
      first = i16x8.add(first, v128.load(row, INPUT_ROWS));
      second = i16x8.add(second, v128.load(row, INPUT_ROWS + VECTOR));
      third = i16x8.add(third, v128.load(row, INPUT_ROWS + 2 * VECTOR));
      fourth = i16x8.add(fourth, v128.load(row, INPUT_ROWS + 3 * VECTOR));
    }
    v128.store(part, first, SUMS);
    v128.store(part, second, SUMS + VECTOR);
    v128.store(part, third, SUMS + 2 * VECTOR);
    v128.store(part, fourth, SUMS + 3 * VECTOR);
  }
}

/** Lane `stage` counts as it is. The hidden lanes are clipped to 0…1, squared and weighed. */
function outputOf(stage: i32): i32 {
  let total = i32x4.splat(0);
  for (let at = 0; at < 2 * LANES; at += VECTOR) {
    const positive = i16x8.max_s(v128.load(at, SUMS), i16x8.splat(0));
    const wide = i16x8.shl(i16x8.min_s(positive, i16x8.splat(i16(HIDDEN_ONE))), 4);
    const weights = v128.load(stage * ROW + at, OUTPUT_ROWS);
    total = i32x4.add(total, i32x4.dot_i16x8_s(i16x8.q15mulr_sat_s(wide, wide), weights));
  }
  const hidden =
    i32x4.extract_lane(total, 0) +
    i32x4.extract_lane(total, 1) +
    i32x4.extract_lane(total, 2) +
    i32x4.extract_lane(total, 3);
  return i32(load<i16>(2 * stage, SUMS)) + hidden / (SQUARED_ONE * OUTPUT_ONE);
}

/** The value of a ply for the side to move. `phase` runs from 64 in the opening down to 0. */
export function evaluate(index: i32, turn: i32, phase: i32): i32 {
  describe(index, turn);
  addActiveRows(accumulatorOf(plyAt(index), turn));
  return (outputOf(0) * phase + outputOf(1) * (FULL_PHASE - phase)) / FULL_PHASE;
}
