// The arithmetic of both networks: rows of weights add up to lanes, and the lanes to one number.
import { endOfInputs } from './inputs';
import { ACTIVE, VECTOR } from './memory';

/** A hidden lane holds this for 1. */
export const HIDDEN_ONE: i32 = 1024;
/** An output weight holds this for one unit of the evaluation. */
export const OUTPUT_ONE: i32 = 2;
/** What 1 becomes when it is widened by four bits and squared as a fraction of 2^15. */
const SQUARED_ONE: i32 = 8192;
const FULL_PHASE: i32 = 64;

/** Adds the rows of the listed inputs to `from`. A row has `size` bytes. */
export function addRows(into: i32, from: i32, rows: i32, size: i32): void {
  const end = endOfInputs();
  for (let part = 0; part < size; part += 2 * VECTOR) {
    let first = v128.load(from + part);
    let second = v128.load(from + part, VECTOR);
    for (let at = ACTIVE; at < end; at += 4) {
      const row = rows + part + load<i32>(at) * size;
      first = i16x8.add(first, v128.load(row));
      second = i16x8.add(second, v128.load(row, VECTOR));
    }
    v128.store(into + part, first);
    v128.store(into + part, second, VECTOR);
  }
}

/**
 * The first two lanes count as they are, and the others are clipped to 0…1, squared and weighed.
 * `phase` runs from 64 in the opening down to 0, and blends two such outputs.
 */
export function outputOf(sums: i32, weights: i32, size: i32, phase: i32): i32 {
  const share = i16x8.splat(i16(min(phase << 9, 0x7fff)));
  let total = i32x4.splat(0);
  for (let at = 0; at < size; at += VECTOR) {
    const positive = i16x8.max_s(v128.load(sums + at), i16x8.splat(0));
    const wide = i16x8.shl(i16x8.min_s(positive, i16x8.splat(i16(HIDDEN_ONE))), 4);
    const ending = v128.load(weights + size + at);
    const gap = i16x8.q15mulr_sat_s(i16x8.sub(v128.load(weights + at), ending), share);
    const squared = i16x8.q15mulr_sat_s(wide, wide);
    total = i32x4.add(total, i32x4.dot_i16x8_s(squared, i16x8.add(ending, gap)));
  }
  const hidden =
    i32x4.extract_lane(total, 0) +
    i32x4.extract_lane(total, 1) +
    i32x4.extract_lane(total, 2) +
    i32x4.extract_lane(total, 3);
  const plain = i32(load<i16>(sums)) * phase + i32(load<i16>(sums, 2)) * (FULL_PHASE - phase);
  return plain / FULL_PHASE + hidden / (SQUARED_ONE * OUTPUT_ONE);
}
