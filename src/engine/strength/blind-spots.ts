import { type Cell, fileOf, levelOf, rankOf } from '../../rules/cell.ts';
import { deltaOf, LINE_STEP } from '../../rules/geometry.ts';
import { fromOf, type MoveCode, toOf } from '../../rules/move.ts';
import { type SideCode, WHITE } from '../../rules/piece.ts';
import { randomFractions } from '../../rules/random.ts';
import { kingSteps } from '../eval/terrain.ts';

// How many times harder a move is to see than one step forward on a level.
const ACROSS_LEVELS = 2.5;
const TRIAGONAL = 1.5;
const LEAP = 1.3;
const RETREAT = 1.5;
const EACH_FURTHER_CELL = 0.25;

export function isTriagonal(from: Cell, to: Cell): boolean {
  return (
    LINE_STEP[deltaOf(from, to)] !== 0 &&
    fileOf(from) !== fileOf(to) &&
    rankOf(from) !== rankOf(to) &&
    levelOf(from) !== levelOf(to)
  );
}

export function difficultyOf(move: MoveCode, side: SideCode): number {
  const from = fromOf(move);
  const to = toOf(move);
  const advance = (rankOf(to) - rankOf(from)) * (side === WHITE ? 1 : -1);
  return (
    (1 + EACH_FURTHER_CELL * (kingSteps(from, to) - 1)) *
    (levelOf(from) === levelOf(to) ? 1 : ACROSS_LEVELS) *
    (isTriagonal(from, to) ? TRIAGONAL : 1) *
    (LINE_STEP[deltaOf(from, to)] === 0 ? LEAP : 1) *
    (advance < 0 ? RETREAT : 1)
  );
}

/**
 * The moves, its own and its opponent's, that a weak player does not think of. A move is hidden
 * wherever in the search it comes up, so the player follows a plan that is sound but for that move.
 */
export class BlindSpots {
  constructor(
    private readonly blindness: number,
    readonly seed: number,
  ) {}

  hides(move: MoveCode, side: SideCode): boolean {
    const noticed = Math.exp(-this.blindness * difficultyOf(move, side));
    return randomFractions(this.seed ^ Math.imul(move, 0x2c1b3c6d))() >= noticed;
  }
}
