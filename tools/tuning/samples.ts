import { FULL_SCALE } from '../../src/engine/eval/endings.ts';
import { FEATURE_COUNT } from '../../src/engine/eval/features.ts';
import { FULL_PHASE } from '../../src/engine/eval/material.ts';
import { placementFeatures } from '../../src/engine/eval/placement.ts';
import type { Tally } from '../../src/engine/eval/tally.ts';
import type { Terrain } from '../../src/engine/eval/terrain.ts';
import { LOGISTIC_SCALE, type Weights } from '../../src/engine/eval/weights.ts';
import { Evaluators } from '../../src/engine/evaluators.ts';
import { isNoisy } from '../../src/engine/search/move-picker.ts';
import type { SelfPlayed } from '../../src/match/self-play.ts';
import { parsePosition } from '../../src/notation/position.ts';
import type { Cell } from '../../src/rules/cell.ts';
import { hasBareKing } from '../../src/rules/dead-material.ts';
import { BLACK, type PieceCode, WHITE } from '../../src/rules/piece.ts';
import type { Variant } from '../../src/rules/variant.ts';
import type { TrainingGame } from './games.ts';

/** A quiet position as the evaluation sees it, for the side to move. */
export interface Sample {
  /** Pairs of a feature and its count. */
  readonly counts: Int16Array;
  /** From 1 in the opening to 0 in the ending. */
  readonly phase: number;
  /** The share of a lead that is kept when the side to move has it, and when its opponent does. */
  readonly scaleAhead: number;
  readonly scaleBehind: number;
  /** The points to be expected. */
  readonly target: number;
}

/** How much of a position's target comes from the next position's, rather than from its own search. */
const LOOK_AHEAD = 0.9;

class CountingTally implements Tally {
  private readonly counts = new Int16Array(FEATURE_COUNT);

  constructor(private readonly terrain: Terrain) {}

  clear(): void {
    this.counts.fill(0);
  }

  add(feature: number, count: number): void {
    this.counts[feature] += count;
  }

  place(piece: PieceCode, cell: Cell): void {
    for (const [feature, count] of placementFeatures(this.terrain, piece, cell))
      this.add(feature, count);
  }

  switchSides(): void {
    for (let feature = 0; feature < FEATURE_COUNT; feature++) this.counts[feature] *= -1;
  }

  pairs(): Int16Array {
    const pairs: number[] = [];
    for (let feature = 0; feature < FEATURE_COUNT; feature++) {
      if (this.counts[feature] !== 0) pairs.push(feature, this.counts[feature]);
    }
    return Int16Array.from(pairs);
  }
}

export function expectedPoints(value: number): number {
  return 1 / (1 + Math.exp(-value / LOGISTIC_SCALE));
}

/** White's points. A game that was broken off gets the result nearest to its last value. */
export function finalPoints({ points, values }: SelfPlayed): number {
  return points ?? Math.round(2 * expectedPoints(values.at(-1) ?? 0)) / 2;
}

/** TD(λ) returns for White: far less noisy than the result alone, which matters in long games. */
export function targetsOf(
  { values, points }: Omit<TrainingGame, 'moves'>,
  lookAhead = LOOK_AHEAD,
): number[] {
  const targets: number[] = [];
  let later = points ?? expectedPoints(values.at(-1) ?? 0);
  for (let ply = values.length - 1; ply >= 0; ply--) {
    later = lookAhead * later + (1 - lookAhead) * expectedPoints(values[ply]);
    targets[ply] = later;
  }
  return targets;
}

export function samplesOf(
  variant: Variant,
  weights: Weights,
  games: readonly TrainingGame[],
): Sample[] {
  const { hand, material } = new Evaluators(variant, weights);
  const tally = new CountingTally(material.terrain);
  const samples: Sample[] = [];
  for (const game of games) {
    const position = parsePosition(variant, game.fen);
    targetsOf(game).forEach((target, ply) => {
      const move = game.moves[ply];
      const isQuiet = !position.inCheck() && !isNoisy(position, move);
      if (isQuiet && !hasBareKing(position, WHITE) && !hasBareKing(position, BLACK)) {
        hand.count(position, tally);
        samples.push({
          counts: tally.pairs(),
          phase: material.phase(position) / FULL_PHASE,
          scaleAhead: material.endings.scale(position, position.turn) / FULL_SCALE,
          scaleBehind: material.endings.scale(position, position.turn ^ 1) / FULL_SCALE,
          target: position.turn === WHITE ? target : 1 - target,
        });
      }
      position.make(move);
    });
  }
  return samples;
}
