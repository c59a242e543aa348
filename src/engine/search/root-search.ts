import { givesCheck } from '../../rules/gives-check.ts';
import { isLegal } from '../../rules/is-legal.ts';
import { type MoveCode, NO_MOVE } from '../../rules/move.ts';
import { outcomeOf } from '../../rules/outcome.ts';
import type { Position } from '../../rules/position.ts';
import { DRAW } from '../../tables/codes.ts';
import { wholePlies } from '../eval/margins.ts';
import { MAX_EVALUATION } from '../eval/material.ts';
import { FIRST_MOVE, searchChild } from './alpha-beta.ts';
import type { Budget } from './budget.ts';
import { isNoisy } from './move-picker.ts';
import type { SearchState } from './search-state.ts';
import { perfectMoves } from './table-values.ts';
import { INFINITE, isMateValue, MATE, movesToMate } from './values.ts';

export interface RootMove {
  readonly move: MoveCode;
  /** Added to the move's value when moves are compared, so that a level varies its play. */
  readonly bias: number;
  value: number;
  line: MoveCode[];
}

export interface RootPlan {
  readonly maxDepth: number;
  readonly lineCount: number;
  readonly mateWithin: number | undefined;
  /** The moves to choose from, if not all. */
  readonly candidates: readonly MoveCode[] | undefined;
  readonly noise: (move: MoveCode) => number;
}

const MAX_BIAS = 2000;
/** What changes by more than twice this from one depth to the next is news, and not a swing. */
const MOST_SWING = 50;
const FIRST_WINDOWED_DEPTH = 4;

/** Shifts a value or a bound, unless it is a mate. */
function shift(value: number, amount: number): number {
  return Math.abs(value) > MAX_EVALUATION + MAX_BIAS ? value : value + amount;
}

/** Iterative deepening over the moves of the root. */
export class RootSearch {
  /** The best lines come first, in order. */
  readonly moves: RootMove[] = [];
  /** The deepest iteration that was finished. */
  depth = 0;
  /** How many of the best lines have a value, which in the first iteration is not yet all. */
  private valuedLines = 0;
  /** By finished depth. */
  private readonly bestValues: number[] = [];

  constructor(
    private readonly state: SearchState,
    private readonly position: Position,
    private readonly plan: RootPlan,
    private readonly budget: Budget,
  ) {
    state.begin(position, () =>
      this.valuedLines > 0 ? budget.isSpent(state.nodes) : budget.isOverdrawn(state.nodes),
    );
    state.startPicker(0, NO_MOVE, position.inCheck(), false);
    const { picker } = state.frameAt(0);
    for (let move = picker.next(position); move !== NO_MOVE; move = picker.next(position)) {
      if (plan.candidates && !plan.candidates.includes(move)) continue;
      this.moves.push({ move, bias: plan.noise(move), value: 0, line: [move] });
    }
  }

  get bestLines(): RootMove[] {
    return this.moves.slice(0, Math.max(1, this.valuedLines));
  }

  /**
   * A line's value as it is shown. The side that moves last in a search is flattered, so values
   * swing between odd and even depths: all lines are moved half way to the depth before.
   */
  steadyValue({ value }: RootMove): number {
    const best = this.moves[0].value;
    const earlier = this.bestValues.at(best === this.bestValues.at(-1) ? -2 : -1) ?? best;
    if (best === this.state.drawValue(0) || isMateValue(value)) return value;
    return value + Math.max(-MOST_SWING, Math.min(MOST_SWING, (earlier - best) >> 1));
  }

  /** A line that a cutoff, an endgame table or the end of the search left short, continued. */
  fullLine({ line }: RootMove): MoveCode[] {
    const { position } = this;
    const full = [...line];
    for (const move of full) position.make(move);
    while (!outcomeOf(position)) {
      const move = this.sequel(full.length);
      if (move === NO_MOVE) break;
      full.push(move);
      position.make(move);
    }
    for (let made = full.length; made > 0; made--) position.unmake();
    return full;
  }

  private sequel(ply: number): MoveCode {
    const { position, state } = this;
    const { table, tablebase } = state;
    if (tablebase && (tablebase.codeOf(position) ?? DRAW) !== DRAW)
      return perfectMoves(tablebase, position)[0] ?? NO_MOVE;
    if (ply >= this.depth) return NO_MOVE;
    table.probe(position, 0);
    return table.move !== NO_MOVE && isLegal(position, table.move) ? table.move : NO_MOVE;
  }

  run(onDepth: () => void): void {
    const { moves, plan, state } = this;
    let steadyDepths = 0;
    for (let depth = 1; depth <= plan.maxDepth && moves.length > 0; depth++) {
      const favourite = moves[0];
      // Values of two depths do not compare, so several lines come from one finished depth.
      const finished = this.valuedLines > 1 ? this.bestLines.map((line) => ({ ...line })) : [];
      this.searchLines(depth);
      if (state.stopped) {
        moves.splice(0, finished.length, ...finished);
        return;
      }
      this.depth = depth;
      this.bestValues.push(moves[0].value);
      onDepth();
      steadyDepths = moves[0] === favourite ? steadyDepths + 1 : 0;
      if (this.isSettled(steadyDepths)) return;
    }
  }

  private searchLines(depth: number): void {
    const { moves } = this;
    const lineCount = Math.min(this.plan.lineCount, moves.length);
    let finished = 0;
    while (finished < lineCount) {
      this.searchLine(finished, depth);
      if (this.state.stopped) break;
      this.valuedLines = Math.max(this.valuedLines, ++finished);
    }
    // A line not yet searched to this depth may hold an old value that has since been refuted.
    const sorted = moves
      .slice(0, finished)
      .sort((a, b) => shift(b.value, b.bias) - shift(a.value, a.bias));
    moves.splice(0, finished, ...sorted);
  }

  private isSettled(steadyDepths: number): boolean {
    const { value } = this.moves[0];
    const { softMs, hardMs } = this.budget.time;
    const { mateWithin } = this.plan;
    if (
      mateWithin !== undefined &&
      value > 0 &&
      isMateValue(value) &&
      movesToMate(value) <= mateWithin
    )
      return true;
    if (softMs < Infinity && this.moves.length === 1) return true;
    const isMateProven = this.bestLines.every(
      (line) => this.depth >= 2 * (MATE - Math.abs(line.value)) + 2,
    );
    if (hardMs < Infinity && isMateProven) return true;
    const doubt = Math.max(0.7, 1.5 - 0.2 * steadyDepths);
    return this.budget.elapsedMs() >= softMs * doubt || this.budget.isSpent(this.state.nodes);
  }

  /** Finds the best of the moves from `rank` on, in a window that widens until the value is inside it. */
  private searchLine(rank: number, depth: number): void {
    const { value: previous, bias } = this.moves[rank];
    const { aspiration } = this.state.margins.settings;
    let width = depth < FIRST_WINDOWED_DEPTH || isMateValue(previous) ? 2 * INFINITE : aspiration;
    let alpha = Math.max(-INFINITE, previous + bias - width);
    let beta = Math.min(INFINITE, previous + bias + width);
    for (;;) {
      const value = this.searchWindow(rank, alpha, beta, depth);
      if (this.state.stopped || (value > alpha && value < beta)) return;
      width *= 2;
      if (value <= alpha) alpha = Math.max(-INFINITE, value - width);
      else beta = Math.min(INFINITE, value + width);
    }
  }

  private searchWindow(rank: number, alphaGiven: number, beta: number, depth: number): number {
    const { moves, position, state } = this;
    const { margins } = state;
    let alpha = alphaGiven;
    let best = -INFINITE;
    for (let index = rank; index < moves.length && alpha < beta; index++) {
      const candidate = moves[index];
      const { move, bias } = candidate;
      const checks = givesCheck(position, move);
      const late =
        checks || isNoisy(position, move)
          ? 0
          : wholePlies(margins.lateness(depth, index - rank + 1, 0) - margins.settings.rootRelief);
      const reduction = index === rank ? FIRST_MOVE : Math.max(0, Math.min(late, depth - 2));
      state.make(move, 0);
      const value = searchChild(
        state,
        shift(alpha, 0 - bias),
        shift(beta, 0 - bias),
        depth,
        0,
        checks,
        reduction,
      );
      position.unmake();
      if (state.stopped) break;
      best = Math.max(best, shift(value, bias));
      if (best <= alpha) continue;

      alpha = best;
      const { line, lineLength } = state.frameAt(1);
      candidate.value = value;
      candidate.line = [move, ...line.subarray(0, lineLength)];
      moves.splice(rank, 0, ...moves.splice(index, 1));
    }
    return best;
  }
}
