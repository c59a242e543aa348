import { LOGISTIC_SCALE } from '../../src/engine/eval/weights.ts';
import { type Kernel, OUTPUT_ROW_COUNT } from '../../src/engine/network/instance.ts';
import { compile } from './compile.ts';
import {
  CASE_LENGTH,
  CASE_ROWS,
  FIRST_CASE,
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
  gather(sums: number, from: number, table: number, start: number, end: number): void;
  scatter(change: number, table: number, start: number, end: number): void;
  descend(weights: number, size: number, rate: number, decay: number, floor: number): void;
}

/** How one of the kernel's two networks is laid out. */
export interface Shape {
  readonly lanes: number;
  /** By input. */
  readonly rowOf: Uint16Array;
  readonly constants: Kernel['constants'];
}

// The first two lanes count as they are; the rest are hidden.
const OPENING = 0;
const ENDING = 1;
const FIRST_HIDDEN = 2;

const FIRST_ROW_SPREAD = 0.06;
const FIRST_OUTPUT_SPREAD = 0.4;
/** Gradients far below this, as those of rare inputs are, take smaller steps. */
const GRADIENT_FLOOR = 0.1;

const compiled = new Map<number, Buffer<ArrayBuffer>>();

/** A network in floats. Its output is the logarithm of odds. */
export class Model {
  private readonly lanes: number;
  /** The lanes of a sample's position and of one case, and how the loss depends on each. */
  private readonly positionSums: Float32Array;
  private readonly positionChange: Float32Array;
  private readonly sums: Float32Array;
  private readonly change: Float32Array;
  private readonly sample: Uint16Array;
  /** Laid out as the kernel's. */
  private readonly weights: Float32Array;
  private readonly gradients: Float32Array;

  static async create(shape: Shape, random: () => number): Promise<Model> {
    const code =
      compiled.get(shape.lanes) ??
      (await compile('tools/network/kernel/rows.ts', { LANE_COUNT: shape.lanes }));
    compiled.set(shape.lanes, code);
    const { instance } = await WebAssembly.instantiate(code);
    return new Model(instance.exports as unknown as RowLoops, shape, random);
  }

  private constructor(
    private readonly loops: RowLoops,
    private readonly shape: Shape,
    random: () => number,
  ) {
    const { lanes, rowOf } = shape;
    this.lanes = lanes;
    const count = (OUTPUT_ROW_COUNT + Math.max(...rowOf) + 1) * lanes;
    const weightsAt = 16 * lanes + 2 * LONGEST_SAMPLE;
    loops.memory.grow(Math.ceil((weightsAt + 16 * count) / 65_536));
    const { buffer } = loops.memory;
    [this.positionSums, this.positionChange, this.sums, this.change] = [0, 1, 2, 3].map(
      (row) => new Float32Array(buffer, 4 * row * lanes, lanes),
    );
    this.sample = new Uint16Array(buffer, 16 * lanes, LONGEST_SAMPLE);
    this.weights = new Float32Array(buffer, weightsAt, count);
    this.gradients = new Float32Array(buffer, weightsAt + 4 * count, count);
    for (let index = 0; index < count; index++) {
      if (index % lanes < FIRST_HIDDEN) continue;
      const isOutput = index < OUTPUT_ROW_COUNT * lanes;
      this.weights[index] = (random() - 0.5) * (isOutput ? FIRST_OUTPUT_SPREAD : FIRST_ROW_SPREAD);
    }
  }

  /** What it gives for each case of a sample, with the case's target. */
  judge(samples: Samples, start: number): { output: number; target: number }[] {
    const { sample } = this;
    const cases = [];
    for (let at = this.take(samples, start); at < sample[LENGTH]; at += sample[at + CASE_LENGTH]) {
      const output = this.outputOf(at);
      cases.push({ output: output * this.scaleOf(output), target: sample[at + TARGET] / WHOLE });
    }
    return cases;
  }

  /** Adds the gradient of the sample's cross-entropy to the batch's. */
  study(samples: Samples, start: number): void {
    const { sample, sums, change, positionChange, weights, gradients, lanes } = this;
    const firstCase = this.take(samples, start);
    for (let at = firstCase; at < sample[LENGTH]; at += sample[at + CASE_LENGTH]) {
      const output = this.outputOf(at);
      const scale = this.scaleOf(output);
      const slope = (1 / (1 + Math.exp(-output * scale)) - sample[at + TARGET] / WHOLE) * scale;
      const opening = (slope * sample[PHASE]) / WHOLE;
      const ending = slope - opening;
      change[OPENING] = opening;
      change[ENDING] = ending;
      for (let lane = FIRST_HIDDEN; lane < lanes; lane++) {
        const clipped = sums[lane];
        gradients[lane] += opening * clipped * clipped;
        gradients[lanes + lane] += ending * clipped * clipped;
        const weight = opening * weights[lane] + ending * weights[lanes + lane];
        change[lane] = clipped < 1 ? 2 * clipped * weight : 0;
      }
      this.scatter(change, at + CASE_ROWS, at + sample[at + CASE_LENGTH]);
      for (let lane = 0; lane < lanes; lane++) positionChange[lane] += change[lane];
    }
    this.scatter(positionChange, ROWS, firstCase);
  }

  /** Ends a batch. */
  descend(rate: number, decay: number): void {
    const { byteOffset, byteLength } = this.weights;
    this.loops.descend(byteOffset, byteLength, rate, decay, GRADIENT_FLOOR);
  }

  /** Goes on from weights that `write` gave. */
  read(whole: Int16Array): void {
    this.eachWeight((index, own, one) => {
      this.weights[own] = whole[index] / one;
    });
  }

  /** The weights in the kernel's whole numbers, with a row of its own for each input. */
  write(whole: Int16Array): void {
    this.eachWeight((index, own, one) => {
      whole[index] = Math.round(this.weights[own] * one);
    });
  }

  /** Gives each weight's place in the kernel and here, and what the kernel holds for 1. */
  private eachWeight(visit: (index: number, own: number, one: number) => void): void {
    const { lanes, rowOf, constants } = this.shape;
    for (let index = 0; index < (OUTPUT_ROW_COUNT + rowOf.length) * lanes; index++) {
      const input = Math.floor(index / lanes) - OUTPUT_ROW_COUNT;
      const lane = index % lanes;
      if (input < 0) visit(index, index, LOGISTIC_SCALE * constants.OUTPUT_ONE);
      else {
        const own = (OUTPUT_ROW_COUNT + rowOf[input]) * lanes + lane;
        visit(index, own, lane < FIRST_HIDDEN ? LOGISTIC_SCALE : constants.HIDDEN_ONE);
      }
    }
  }

  /** Makes a sample the current one, and returns where its cases start. */
  private take({ words }: Samples, start: number): number {
    const { sample, positionChange } = this;
    sample.set(words.subarray(start, start + words[start + LENGTH]));
    positionChange.fill(0);
    this.gather(this.positionSums, positionChange, ROWS, sample[FIRST_CASE]);
    return sample[FIRST_CASE];
  }

  /** Leaves the hidden lanes of `sums` clipped. */
  private outputOf(at: number): number {
    const { sample, sums, weights, lanes } = this;
    this.gather(sums, this.positionSums, at + CASE_ROWS, at + sample[at + CASE_LENGTH]);
    let opening = sums[OPENING];
    let ending = sums[ENDING];
    for (let lane = FIRST_HIDDEN; lane < lanes; lane++) {
      const clipped = (Math.abs(sums[lane]) - Math.abs(sums[lane] - 1) + 1) / 2;
      sums[lane] = clipped;
      opening += weights[lane] * clipped * clipped;
      ending += weights[lanes + lane] * clipped * clipped;
    }
    return ending + ((opening - ending) * sample[PHASE]) / WHOLE;
  }

  private scaleOf(output: number): number {
    return this.sample[output >= 0 ? SCALE_AHEAD : SCALE_BEHIND] / WHOLE;
  }

  private gather(into: Float32Array, from: Float32Array, start: number, end: number): void {
    const at = 16 * this.lanes;
    const rows = this.inputsOf(this.weights);
    this.loops.gather(into.byteOffset, from.byteOffset, rows, at + 2 * start, at + 2 * end);
  }

  private scatter(change: Float32Array, start: number, end: number): void {
    const at = 16 * this.lanes;
    const rows = this.inputsOf(this.gradients);
    this.loops.scatter(change.byteOffset, rows, at + 2 * start, at + 2 * end);
  }

  private inputsOf(table: Float32Array): number {
    return table.byteOffset + 4 * OUTPUT_ROW_COUNT * this.lanes;
  }
}
