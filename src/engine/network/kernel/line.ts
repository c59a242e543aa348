// The men and the accumulators of each ply. A move copies the ply before it and changes a few rows.
import {
  INPUT_ROWS,
  KING,
  LINE,
  MEN,
  MIRROR,
  menOf,
  PAWN,
  PLY_SETS,
  PLY_SIZE,
  ROW,
  SPOTS,
  VECTOR,
} from './memory';
import { has, toggle } from './sets';

export function plyAt(index: i32): i32 {
  return LINE + index * PLY_SIZE;
}

/** The ply whose attacks and inputs are at hand, or 0. */
let described: i32 = 0;

export function setDescribed(ply: i32): void {
  described = ply;
}

export function isDescribed(ply: i32): bool {
  return described === ply;
}

export function roleAt(ply: i32, side: i32, spot: i32): i32 {
  let role = PAWN;
  while (!has(menOf(ply, side, role), spot)) role++;
  return role;
}

export function accumulatorOf(ply: i32, side: i32): i32 {
  return ply + PLY_SETS + side * ROW;
}

/** The input of a piece, coded as in the rules, when `viewer` is to move. */
export function placedInput(viewer: i32, piece: i32, spot: i32): i32 {
  const seenAt = viewer === 0 ? spot : i32(load<u16>(2 * spot, MIRROR));
  return (((piece >> 5) ^ viewer) * KING + (piece & 15) - 1) * SPOTS + seenAt;
}

export function clearLine(): void {
  described = 0;
  memory.fill(LINE, 0, PLY_SIZE);
}

/** `sign` is 1 for a piece that comes, and -1 for one that goes. */
function change(index: i32, piece: i32, spot: i32, sign: i16): void {
  const ply = plyAt(index);
  toggle(menOf(ply, piece >> 5, MEN), spot);
  toggle(menOf(ply, piece >> 5, piece & 15), spot);
  for (let viewer = 0; viewer < 2; viewer++) {
    const sums = accumulatorOf(ply, viewer);
    const row = INPUT_ROWS + placedInput(viewer, piece, spot) * ROW;
    for (let at = 0; at < ROW; at += VECTOR) {
      const signed = i16x8.mul(v128.load(row + at), i16x8.splat(sign));
      v128.store(sums + at, i16x8.add(v128.load(sums + at), signed));
    }
  }
}

export function put(index: i32, piece: i32, spot: i32): void {
  change(index, piece, spot, 1);
}

export function lift(index: i32, piece: i32, spot: i32): void {
  change(index, piece, spot, -1);
}

/** Makes the ply after `index` the same as it. */
export function repeat(index: i32): void {
  const ply = plyAt(index);
  described = 0;
  for (let at = ply; at < ply + PLY_SIZE; at += 2 * VECTOR) {
    v128.store(at, v128.load(at), PLY_SIZE);
    v128.store(at, v128.load(at, VECTOR), PLY_SIZE + VECTOR);
  }
}

export function advance(index: i32, piece: i32, from: i32, becomes: i32, to: i32): void {
  repeat(index);
  lift(index + 1, piece, from);
  put(index + 1, becomes, to);
}
