// AssemblyScript: the trainer's loops over rows of 32-bit floats. Everything is passed by address.

/** Given to the compiler, a multiple of 16. */
const ROW: i32 = 4 * LANE_COUNT;
const VECTOR: i32 = 16;

/** Adds to `from` the rows of `table` that the 16-bit numbers from `start` to `end` name. */
export function gather(sums: i32, from: i32, table: i32, start: i32, end: i32): void {
  for (let part = 0; part < ROW; part += 4 * VECTOR) {
    let first = v128.load(from + part);
    let second = v128.load(from + part, VECTOR);
    let third = v128.load(from + part, 2 * VECTOR);
    let fourth = v128.load(from + part, 3 * VECTOR);
    for (let at = start; at < end; at += 2) {
      const row = table + i32(load<u16>(at)) * ROW + part;
      first = f32x4.add(first, v128.load(row));
      second = f32x4.add(second, v128.load(row, VECTOR));
      third = f32x4.add(third, v128.load(row, 2 * VECTOR));
      fourth = f32x4.add(fourth, v128.load(row, 3 * VECTOR));
    }
    v128.store(sums + part, first);
    v128.store(sums + part, second, VECTOR);
    v128.store(sums + part, third, 2 * VECTOR);
    v128.store(sums + part, fourth, 3 * VECTOR);
  }
}

/** Adds `change` to those rows. */
export function scatter(change: i32, table: i32, start: i32, end: i32): void {
  for (let part = 0; part < ROW; part += 4 * VECTOR) {
    const first = v128.load(change + part);
    const second = v128.load(change + part, VECTOR);
    const third = v128.load(change + part, 2 * VECTOR);
    const fourth = v128.load(change + part, 3 * VECTOR);
    for (let at = start; at < end; at += 2) {
      const row = table + i32(load<u16>(at)) * ROW + part;
      v128.store(row, f32x4.add(first, v128.load(row)));
      v128.store(row, f32x4.add(second, v128.load(row, VECTOR)), VECTOR);
      v128.store(row, f32x4.add(third, v128.load(row, 2 * VECTOR)), 2 * VECTOR);
      v128.store(row, f32x4.add(fourth, v128.load(row, 3 * VECTOR)), 3 * VECTOR);
    }
  }
}

function blend(average: v128, latest: v128, share: f32): v128 {
  return f32x4.add(average, f32x4.mul(f32x4.sub(latest, average), f32x4.splat(share)));
}

/**
 * One step of Adam with decoupled decay. The `size` bytes of weights are followed by as many of
 * gradients, which this clears, of their means and of their mean squares.
 */
export function descend(weights: i32, size: i32, rate: f32, decay: f32, floor: f32): void {
  // Keeps the averages of a row that is never used out of the slow, denormal range.
  const tiny = f32x4.splat(1e-12);
  for (let at = weights; at < weights + size; at += VECTOR) {
    const gradient = f32x4.add(v128.load(at + size), tiny);
    const mean = blend(v128.load(at + 2 * size), gradient, 0.1);
    const square = blend(v128.load(at + 3 * size), f32x4.mul(gradient, gradient), 0.005);
    const step = f32x4.div(mean, f32x4.add(f32x4.sqrt(square), f32x4.splat(floor)));
    const kept = f32x4.mul(v128.load(at), f32x4.splat(1 - rate * decay));
    v128.store(at, f32x4.sub(kept, f32x4.mul(step, f32x4.splat(rate))));
    v128.store(at + size, f32x4.splat(0));
    v128.store(at + 2 * size, mean);
    v128.store(at + 3 * size, square);
  }
}
