import { LOGISTIC_SCALE } from '../../src/engine/eval/weights.ts';
import { type Kernel, OUTPUT_ROW_COUNT } from '../../src/engine/network/instance.ts';
import { compile } from './compile.ts';
import {
  LENGTH,
  LONGEST_SAMPLE,
  PHASE,
  ROWS,
  type Samples,
  SCALE_AHEAD,
  SCALE_BEHIND,
  TARGET,
  WHOLE,
} from './samples.ts';

/** The exports of `kernel/rows.ts`. */
interface RowLoops {
  readonly memory: WebAssembly.Memory;
  gather(sums: number, table: number, start: number, end: number): void;
  scatter(change: number, table: number, start: number, end: number): void;
  descend(weights: number, size: number, rate: number, decay: number, floor: number): void;
}

// The first two lanes count as they are; the rest are hidden.
const OPENING = 0;
const ENDING = 1;
const FIRST_HIDDEN = 2;

const FIRST_ROW_SPREAD = 0.06;
const FIRST_OUTPUT_SPREAD = 0.4;
/** Gradients far below this, as those of rare inputs are, take smaller steps. */
const GRADIENT_FLOOR = 0.1;

/** The network in floats. Its value is the logarithm of the odds of winning. */
export class Model {
  private readonly sums: Float32Array;
  private readonly change: Float32Array;
  private readonly rows: Uint16Array;
  /** Laid out as the kernel's. */
  private readonly weights: Float32Array;
  private readonly gradients: Float32Array;
  private rowsEnd = 0;
  private phase = 0;
  private scale = 0;

  static async create(lanes: number, rowCount: number, random: () => number): Promise<Model> {
    const code = await compile('tools/network/kernel/rows.ts', { LANE_COUNT: lanes });
    const { instance } = await WebAssembly.instantiate(code);
    return new Model(instance.exports as unknown as RowLoops, lanes, rowCount, random);
  }

  private constructor(
    private readonly loops: RowLoops,
    private readonly lanes: number,
    rowCount: number,
    random: () => number,
  ) {
    const count = (OUTPUT_ROW_COUNT + rowCount) * lanes;
    const weightsAt = 8 * lanes + 2 * LONGEST_SAMPLE;
    loops.memory.grow(Math.ceil((weightsAt + 16 * count) / 65_536));
    const { buffer } = loops.memory;
    this.sums = new Float32Array(buffer, 0, lanes);
    this.change = new Float32Array(buffer, 4 * lanes, lanes);
    this.rows = new Uint16Array(buffer, 8 * lanes, LONGEST_SAMPLE);
    this.weights = new Float32Array(buffer, weightsAt, count);
    this.gradients = new Float32Array(buffer, weightsAt + 4 * count, count);
    for (let index = 0; index < count; index++) {
      if (index % lanes < FIRST_HIDDEN) continue;
      const isOutput = index < OUTPUT_ROW_COUNT * lanes;
      this.weights[index] = (random() - 0.5) * (isOutput ? FIRST_OUTPUT_SPREAD : FIRST_ROW_SPREAD);
    }
  }

  valueOf({ words }: Samples, start: number): number {
    const { sums, weights, lanes, rows } = this;
    const count = words[start + LENGTH] - ROWS;
    for (let index = 0; index < count; index++) rows[index] = words[start + ROWS + index];
    this.rowsEnd = rows.byteOffset + 2 * count;
    this.loops.gather(sums.byteOffset, this.inputsOf(weights), rows.byteOffset, this.rowsEnd);
    let opening = sums[OPENING];
    let ending = sums[ENDING];
    for (let lane = FIRST_HIDDEN; lane < lanes; lane++) {
      const clipped = Math.min(1, Math.max(0, sums[lane]));
      opening += weights[lane] * clipped * clipped;
      ending += weights[lanes + lane] * clipped * clipped;
    }
    this.phase = words[start + PHASE] / WHOLE;
    const value = opening * this.phase + ending * (1 - this.phase);
    this.scale = words[start + (value >= 0 ? SCALE_AHEAD : SCALE_BEHIND)] / WHOLE;
    return value * this.scale;
  }

  /** The points that it expects, less the target. */
  errorOf(samples: Samples, start: number): number {
    return (
      1 / (1 + Math.exp(-this.valueOf(samples, start))) - samples.words[start + TARGET] / WHOLE
    );
  }

  /** Adds the gradient of the sample's cross-entropy to the batch's. */
  study(samples: Samples, start: number): void {
    const { sums, change, weights, gradients, lanes } = this;
    const slope = this.errorOf(samples, start) * this.scale;
    const opening = slope * this.phase;
    const ending = slope - opening;
    change[OPENING] = opening;
    change[ENDING] = ending;
    for (let lane = FIRST_HIDDEN; lane < lanes; lane++) {
      const clipped = Math.min(1, Math.max(0, sums[lane]));
      gradients[lane] += opening * clipped * clipped;
      gradients[lanes + lane] += ending * clipped * clipped;
      const weight = opening * weights[lane] + ending * weights[lanes + lane];
      change[lane] = clipped < 1 ? 2 * clipped * weight : 0;
    }
    const inputs = this.inputsOf(gradients);
    this.loops.scatter(change.byteOffset, inputs, this.rows.byteOffset, this.rowsEnd);
  }

  /** Ends a batch. */
  descend(rate: number, decay: number): void {
    const { byteOffset, byteLength } = this.weights;
    this.loops.descend(byteOffset, byteLength, rate, decay, GRADIENT_FLOOR);
  }

  /** The weights in the kernel's whole numbers, with a row of its own for each input. */
  quantise({ HIDDEN_ONE, OUTPUT_ONE }: Kernel['constants'], rowOf: Uint16Array): Int16Array {
    const { weights, lanes } = this;
    return Int16Array.from({ length: (OUTPUT_ROW_COUNT + rowOf.length) * lanes }, (_, index) => {
      const input = Math.floor(index / lanes) - OUTPUT_ROW_COUNT;
      if (input < 0) return Math.round(weights[index] * LOGISTIC_SCALE * OUTPUT_ONE);
      const lane = index % lanes;
      const weight = weights[(OUTPUT_ROW_COUNT + rowOf[input]) * lanes + lane];
      return Math.round(weight * (lane < FIRST_HIDDEN ? LOGISTIC_SCALE : HIDDEN_ONE));
    });
  }

  private inputsOf(table: Float32Array): number {
    return table.byteOffset + 4 * OUTPUT_ROW_COUNT * this.lanes;
  }
}
