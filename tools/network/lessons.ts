// What the policy is learned from: quiet moves, each with what it gains once the captures are played out.
import { FULL_PHASE } from '../../src/engine/eval/material.ts';
import type { Network } from '../../src/engine/network/network.ts';
import { isNoisy } from '../../src/engine/search/move-picker.ts';
import { quiesce } from '../../src/engine/search/quiescence.ts';
import type { SearchState } from '../../src/engine/search/search-state.ts';
import { parsePosition } from '../../src/notation/position.ts';
import { fromOf, type MoveCode, toOf } from '../../src/rules/move.ts';
import { legalMoves } from '../../src/rules/movegen.ts';
import { roleOf } from '../../src/rules/piece.ts';
import type { Position } from '../../src/rules/position.ts';
import type { Variant } from '../../src/rules/variant.ts';
import { gridOf } from '../../src/tables/grid.ts';
import type { TrainingGame } from '../tuning/games.ts';
import { InputReader } from './inputs.ts';
import { searchStateOf } from './player.ts';
import { Samples } from './samples.ts';

/** A gain of this much makes the odds that a move is good e times as high. */
const TEMPERATURE = 30;
/** Beyond it, a move is simply good or bad. */
const MOST_GAIN = 7 * TEMPERATURE;
/** With a greater lead, the choice of move matters little. */
const MOST_LEAD = 1000;
/** A lesson has the moves that the policy likes best so far, and others at random. */
const FAVOURITES = 8;
const OTHERS = 8;

export class Teacher {
  readonly network: Network;
  readonly reader: InputReader;
  private readonly state: SearchState;

  constructor(
    private readonly variant: Variant,
    weights: Int16Array,
  ) {
    this.state = searchStateOf(variant, weights);
    this.network = this.state.evaluator as Network;
    const { POLICY_INPUTS } = this.network.kernel.constants;
    this.reader = new InputReader(variant, this.network, POLICY_INPUTS);
  }

  /** From positions of the games, and from those one move off, as the search meets them. */
  lessons(games: readonly TrainingGame[], count: number, random: () => number): Samples {
    const samples = new Samples();
    const share = count / games.reduce((sum, { moves }) => sum + 2 * moves.length, 0);
    for (const { fen, moves } of games) {
      const position = parsePosition(this.variant, fen);
      for (const move of moves) {
        const tried = random() < share ? this.teach(samples, position, random) : [];
        if (tried.length > 0) {
          position.make(tried[Math.floor(random() * tried.length)]);
          this.teach(samples, position, random);
          position.unmake();
        }
        position.make(move);
      }
    }
    return samples;
  }

  /** By how much each move raises the value of the position. */
  gainsOf(position: Position, moves: readonly MoveCode[]): number[] {
    const { state } = this;
    state.begin(position, () => false);
    const { evaluation } = state.frameAt(0);
    const [alpha, beta] = [0 - evaluation - MOST_GAIN, MOST_GAIN - evaluation];
    return moves.map((move) => {
      state.make(move, 0);
      const gain = 0 - quiesce(state, alpha, beta, 0, 1, position.inCheck()) - evaluation;
      position.unmake();
      return Math.max(-MOST_GAIN, Math.min(MOST_GAIN, gain));
    });
  }

  add(samples: Samples, position: Position, moves: readonly MoveCode[]): void {
    const { reader } = this;
    const { calls } = this.network.kernel;
    const { spots } = gridOf(this.variant);
    const gains = this.gainsOf(position, moves);
    const phase = this.state.material.phase(position);
    samples.open(phase / FULL_PHASE);
    calls.surveyMoves(0, position.turn, phase);
    reader.addListed(samples);
    moves.forEach((move, index) => {
      samples.openCase(1 / (1 + Math.exp(-gains[index] / TEMPERATURE)));
      calls.leave(roleOf(position.board[fromOf(move)]), spots[fromOf(move)]);
      reader.addListed(samples);
      calls.reach(spots[toOf(move)]);
      reader.addListed(samples);
      samples.closeCase();
    });
  }

  /** Adds a lesson if the position has one, and returns its moves. */
  private teach(samples: Samples, position: Position, random: () => number): MoveCode[] {
    const { network } = this;
    if (position.inCheck() || !network.knows(position)) return [];
    network.reset(position);
    if (Math.abs(network.evaluate(position, 0)) > MOST_LEAD) return [];
    const moves = Int32Array.from(legalMoves(position).filter((move) => !isNoisy(position, move)));
    const scores = new Int32Array(moves.length);
    network.scoreQuiets(position, 0, { moves, scores, cursor: 0, end: moves.length });
    const bar = scores.toSorted().at(-FAVOURITES - 1) ?? -Infinity;
    const chosen = [...moves].filter(
      (_, index) => scores[index] > bar || random() * (moves.length - FAVOURITES) < OTHERS,
    );
    if (chosen.length > 0) this.add(samples, position, chosen);
    return chosen;
  }
}
