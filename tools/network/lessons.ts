// What the order of quiet moves is learned from: positions in which every one of them was tried.
import { GOAL, ORIGIN } from '../../src/engine/network/instance.ts';
import type { Network } from '../../src/engine/network/network.ts';
import { isNoisy } from '../../src/engine/search/move-picker.ts';
import { quiesce } from '../../src/engine/search/quiescence.ts';
import type { SearchState } from '../../src/engine/search/search-state.ts';
import { INFINITE } from '../../src/engine/search/values.ts';
import { parsePosition } from '../../src/notation/position.ts';
import { fromOf, type MoveCode, toOf } from '../../src/rules/move.ts';
import { legalMoves } from '../../src/rules/movegen.ts';
import { roleOf } from '../../src/rules/piece.ts';
import type { Position } from '../../src/rules/position.ts';
import type { Variant } from '../../src/rules/variant.ts';
import { gridOf } from '../../src/tables/grid.ts';
import type { Game } from './games.ts';
import { searchStateOf } from './player.ts';

/** A move that is worse than the best by this much is simply bad. */
export const MOST_LOSS = 200;
const FEWEST_MOVES = 10;
/** With a greater lead, the choice of move matters little. */
const MOST_LEAD = 1000;

export interface Lesson {
  /** By move: how much worse it is than the best. */
  readonly losses: Uint8Array;
  /** The traits of all moves, and by move where its own start. One more start ends the last. */
  readonly traits: Uint16Array;
  readonly starts: Uint16Array;
}

export class Teacher {
  readonly network: Network;
  private readonly state: SearchState;
  private readonly active: Int32Array;

  constructor(
    private readonly variant: Variant,
    weights: Int16Array,
  ) {
    this.state = searchStateOf(variant, weights);
    this.network = this.state.evaluator as Network;
    this.active = new Int32Array(this.network.kernel.memory, this.network.kernel.constants.ACTIVE);
  }

  /** From positions of the games, drawn at random. */
  lessons(games: readonly Game[], count: number, random: () => number): Lesson[] {
    const lessons: Lesson[] = [];
    while (lessons.length < count) {
      const { fen, moves, values } = games[Math.floor(random() * games.length)];
      const plies = Math.floor(random() * moves.length);
      const position = parsePosition(this.variant, fen);
      for (const move of moves.slice(0, plies)) position.make(move);
      const isOpen = Math.abs(values[plies]) <= MOST_LEAD && this.network.knows(position);
      if (!isOpen || position.inCheck()) continue;
      const quiets = legalMoves(position).filter((move) => !isNoisy(position, move));
      if (quiets.length >= FEWEST_MOVES) lessons.push(this.lesson(position, quiets));
    }
    return lessons;
  }

  lesson(position: Position, moves: readonly MoveCode[]): Lesson {
    const { state } = this;
    state.begin(position, () => false);
    let best = -INFINITE;
    const values = moves.map((move) => {
      const floor = Math.max(-INFINITE, best - MOST_LOSS);
      state.make(move, 0);
      const value = 0 - quiesce(state, -INFINITE, 0 - floor, 0, 1, position.inCheck());
      position.unmake();
      best = Math.max(best, value);
      return value;
    });
    const losses = Uint8Array.from(values, (value) => Math.min(MOST_LOSS, best - value));
    return { losses, ...this.traitsOf(position, moves) };
  }

  private traitsOf({ board, turn }: Position, moves: readonly MoveCode[]): Omit<Lesson, 'losses'> {
    const { calls } = this.network.kernel;
    const { spots } = gridOf(this.variant);
    const traits: number[] = [];
    const starts = [0];
    const note = (count: number): void => {
      for (let index = 0; index < count; index++) traits.push(this.active[index]);
    };
    calls.surveyMoves(0, turn);
    for (const move of moves) {
      const role = roleOf(board[fromOf(move)]);
      note(calls.describeStand(role, spots[fromOf(move)], ORIGIN));
      note(calls.describeStand(role, spots[toOf(move)], GOAL));
      starts.push(traits.length);
    }
    return { traits: Uint16Array.from(traits), starts: Uint16Array.from(starts) };
  }
}
