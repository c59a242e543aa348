// Sets are passed by address.
import { SET, VECTOR } from './memory';

export function clear(set: i32): void {
  for (let at = 0; at < SET; at += VECTOR) v128.store(set + at, i32x4.splat(0));
}

export function copy(into: i32, set: i32): void {
  for (let at = 0; at < SET; at += VECTOR) v128.store(into + at, v128.load(set + at));
}

export function unite(into: i32, one: i32, other: i32): void {
  for (let at = 0; at < SET; at += VECTOR)
    v128.store(into + at, v128.or(v128.load(one + at), v128.load(other + at)));
}

export function intersect(into: i32, one: i32, other: i32): void {
  for (let at = 0; at < SET; at += VECTOR)
    v128.store(into + at, v128.and(v128.load(one + at), v128.load(other + at)));
}

export function subtract(into: i32, one: i32, other: i32): void {
  for (let at = 0; at < SET; at += VECTOR)
    v128.store(into + at, v128.andnot(v128.load(one + at), v128.load(other + at)));
}

export function meet(one: i32, other: i32): bool {
  let common = v128.and(v128.load(one), v128.load(other));
  for (let at = VECTOR; at < SET; at += VECTOR)
    common = v128.or(common, v128.and(v128.load(one + at), v128.load(other + at)));
  return v128.any_true(common);
}

export function countCommon(one: i32, other: i32): i32 {
  let count = popcnt(load<u64>(one) & load<u64>(other));
  count += popcnt(load<u64>(one, 8) & load<u64>(other, 8));
  for (let at = VECTOR; at < SET; at += VECTOR) {
    count += popcnt(load<u64>(one + at) & load<u64>(other + at));
    count += popcnt(load<u64>(one + at, 8) & load<u64>(other + at, 8));
  }
  return i32(count);
}

export function countOutside(set: i32, other: i32): i32 {
  let count: u64 = 0;
  for (let at = 0; at < SET; at += VECTOR) {
    count += popcnt(load<u64>(set + at) & ~load<u64>(other + at));
    count += popcnt(load<u64>(set + at, 8) & ~load<u64>(other + at, 8));
  }
  return i32(count);
}

/** 1 or 0. */
export function has(set: i32, spot: i32): i32 {
  return (i32(load<u8>(set + (spot >> 3))) >> (spot & 7)) & 1;
}

export function toggle(set: i32, spot: i32): void {
  const word = set + 8 * (spot >> 6);
  store<u64>(word, load<u64>(word) ^ ((<u64>1) << u64(spot)));
}

/** The lowest spot among the `bits` that start `at` bytes into a set. */
export function lowest(at: i32, bits: u64): i32 {
  return 8 * at + i32(ctz(bits));
}

/** The set must not be empty. */
export function firstOf(set: i32): i32 {
  let at = 0;
  while (load<u64>(set + at) === 0) at += 8;
  return lowest(at, load<u64>(set + at));
}
