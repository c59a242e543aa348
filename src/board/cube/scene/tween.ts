import { MathUtils } from 'three';

/** Eases from 0 to 1. Its time starts with its first frame, so a slow frame skips none of it. */
export class Tween {
  #start: number | undefined;

  constructor(readonly durationMs: number) {}

  shareAt(now: number): number {
    this.#start ??= now;
    const elapsed = now - this.#start;
    return elapsed >= this.durationMs ? 1 : MathUtils.smoothstep(elapsed, 0, this.durationMs);
  }
}
