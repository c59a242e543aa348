import type { MoveCode } from '../../src/rules/move.ts';
import type { TrainingGame } from '../tuning/self-play.ts';
import type { Tilt } from './tilt.ts';

/** Its moves are codes, which replay many times faster than text. */
export interface Game extends Omit<TrainingGame, 'moves'> {
  readonly seed: number;
  readonly moves: readonly MoveCode[];
  /** What was added to each of White's search settings, and taken from Black's. */
  readonly tilt: Tilt;
}
