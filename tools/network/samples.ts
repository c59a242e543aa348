import { FULL_SCALE } from '../../src/engine/eval/endings.ts';
import type { HandEvaluator } from '../../src/engine/eval/hand-evaluator.ts';
import { FULL_PHASE, type Material } from '../../src/engine/eval/material.ts';
import { Evaluators } from '../../src/engine/evaluators.ts';
import { Network } from '../../src/engine/network/network.ts';
import { isNoisy } from '../../src/engine/search/move-picker.ts';
import { parsePosition } from '../../src/notation/position.ts';
import { legalMoves } from '../../src/rules/movegen.ts';
import { WHITE } from '../../src/rules/piece.ts';
import type { Position } from '../../src/rules/position.ts';
import type { Variant } from '../../src/rules/variant.ts';
import { expectedPoints, targetsOf } from '../tuning/samples.ts';
import type { Game } from './games.ts';
import { InputReader } from './inputs.ts';

// The fields of a sample, which its rows follow. Shares are out of `WHOLE`.
export const LENGTH = 0;
export const TARGET = 1;
export const PHASE = 2;
export const SCALE_AHEAD = 3;
export const SCALE_BEHIND = 4;
export const ROWS = 5;
export const WHOLE = 2 ** 15;
export const LONGEST_SAMPLE = 2048;

/** Positions with the points that the side to move can expect, packed one after another. */
export class Samples {
  words = new Uint16Array(2 ** 16);
  readonly starts: number[] = [];
  private end = 0;

  /** Where the next sample starts, with room for it. */
  open(): number {
    if (this.end + LONGEST_SAMPLE > this.words.length) {
      const grown = new Uint16Array(2 * this.words.length);
      grown.set(this.words);
      this.words = grown;
    }
    this.starts.push(this.end);
    return this.end;
  }

  close(end: number): void {
    this.words[this.end + LENGTH] = end - this.end;
    this.end = end;
  }
}

export class Sampler {
  readonly material: Material;
  readonly hand: HandEvaluator;
  readonly network: Network;
  readonly reader: InputReader;

  constructor(private readonly variant: Variant) {
    ({ material: this.material, hand: this.hand } = new Evaluators(variant));
    this.network = new Network(variant, this.material, new Int16Array());
    this.reader = new InputReader(variant, this.network);
  }

  /** The quiet positions of the games, with what the search and the rest of the game made of them. */
  played(games: readonly Game[], lookAhead: number): Samples {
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
   * Positions one random move off the games, with their hand-written evaluation. The search meets
   * far more such positions than good play does, and they cost next to nothing.
   */
  strayed(games: readonly Game[], count: number, random: () => number): Samples {
    const samples = new Samples();
    while (samples.starts.length < count) {
      const { fen, moves } = games[Math.floor(random() * games.length)];
      const position = parsePosition(this.variant, fen);
      for (const move of moves) {
        const legal = legalMoves(position);
        position.make(legal[Math.floor(random() * legal.length)]);
        if (this.isEvaluated(position))
          this.add(samples, position, expectedPoints(this.hand.evaluate(position)));
        position.unmake();
        position.make(move);
      }
    }
    return samples;
  }

  add(samples: Samples, position: Position, target: number): void {
    const { material } = this;
    const scaleOf = (side: number): number => material.endings.scale(position, side) / FULL_SCALE;
    const start = samples.open();
    const { words } = samples;
    words[start + TARGET] = Math.round(WHOLE * target);
    words[start + PHASE] = (WHOLE * material.phase(position)) / FULL_PHASE;
    words[start + SCALE_AHEAD] = WHOLE * scaleOf(position.turn);
    words[start + SCALE_BEHIND] = WHOLE * scaleOf(position.turn ^ 1);
    this.network.reset(position);
    samples.close(this.reader.read(position, 0, words, start + ROWS));
  }

  private isEvaluated(position: Position): boolean {
    return !position.inCheck() && !this.material.isHunt(position);
  }
}
