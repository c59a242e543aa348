// What the value is learned from.
import { FULL_SCALE } from '../../src/engine/eval/endings.ts';
import type { Evaluator } from '../../src/engine/eval/evaluator.ts';
import { FULL_PHASE, type Material } from '../../src/engine/eval/material.ts';
import { Evaluators } from '../../src/engine/evaluators.ts';
import { Network } from '../../src/engine/network/network.ts';
import { isNoisy } from '../../src/engine/search/move-picker.ts';
import { parsePosition } from '../../src/notation/position.ts';
import { legalMoves } from '../../src/rules/movegen.ts';
import { EMPTY, WHITE } from '../../src/rules/piece.ts';
import type { Position } from '../../src/rules/position.ts';
import type { Variant } from '../../src/rules/variant.ts';
import type { TrainingGame } from '../tuning/games.ts';
import { expectedPoints, targetsOf } from '../tuning/samples.ts';
import { InputReader } from './inputs.ts';
import { Samples } from './samples.ts';

export class Sampler {
  readonly material: Material;
  readonly network: Network;
  readonly reader: InputReader;
  private readonly teacher: Evaluator;

  /** Without weights, the hand-written evaluation is the teacher. */
  constructor(
    private readonly variant: Variant,
    weights: Int16Array | undefined,
  ) {
    const { material, hand } = new Evaluators(variant);
    this.material = material;
    this.network = new Network(variant, material, weights ?? new Int16Array());
    this.reader = new InputReader(variant, this.network, this.network.kernel.constants.INPUTS);
    this.teacher = weights ? this.network : hand;
  }

  /** The quiet positions of the games, with what the search and the rest of the game made of them. */
  played(games: readonly TrainingGame[], lookAhead: number): Samples {
    const samples = new Samples();
    for (const game of games) {
      const position = parsePosition(this.variant, game.fen);
      targetsOf(game, lookAhead).forEach((target, ply) => {
        const move = game.moves[ply];
        if (!isNoisy(position, move) && this.isEvaluated(position))
          this.add(samples, position, position.turn === WHITE ? target : 1 - target);
        position.make(move);
      });
    }
    return samples;
  }

  /**
   * Positions one random move off the games, as the teacher values them. The search meets far more
   * such positions than good play does, and they cost next to nothing.
   */
  strayed(games: readonly TrainingGame[], count: number, random: () => number): Samples {
    const samples = new Samples();
    while (samples.starts.length < count) {
      const { fen, moves } = games[Math.floor(random() * games.length)];
      const position = parsePosition(this.variant, fen);
      for (const move of moves) {
        const legal = legalMoves(position);
        position.make(legal[Math.floor(random() * legal.length)]);
        if (this.isEvaluated(position)) {
          this.teacher.reset(position);
          this.add(samples, position, expectedPoints(this.teacher.evaluate(position, 0)));
        }
        position.unmake();
        position.make(move);
      }
    }
    return samples;
  }

  add(samples: Samples, position: Position, target: number): void {
    const { material, network, reader } = this;
    const { board, turn, tables } = position;
    const { calls } = network.kernel;
    const scaleOf = (side: number): number => material.endings.scale(position, side) / FULL_SCALE;
    samples.open(material.phase(position) / FULL_PHASE, scaleOf(turn), scaleOf(turn ^ 1));
    for (let spot = 0; spot < tables.cells.length; spot++) {
      const piece = board[tables.cells[spot]];
      if (piece !== EMPTY) samples.addRow(reader.rowOf[calls.placedInput(turn, piece, spot)]);
    }
    network.reset(position);
    calls.listInputs(0, turn);
    reader.addListed(samples);
    samples.openCase(target);
    samples.closeCase();
  }

  private isEvaluated(position: Position): boolean {
    return !position.inCheck() && !this.material.isHunt(position);
  }
}
