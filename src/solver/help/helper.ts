import { givesCheck } from '../../rules/gives-check.ts';
import type { MoveCode } from '../../rules/move.ts';
import { ALL_MOVES, generateMoves } from '../../rules/movegen.ts';
import type { SideCode } from '../../rules/piece.ts';
import type { Position } from '../../rules/position.ts';
import { type Goal, SELFMATE, STALEMATE } from '../goal.ts';
import { NODES_BETWEEN_PAUSES, type Task } from '../task.ts';
import { DeadEnds } from './dead-ends.ts';
import type { Moves } from './men.ts';
import { Net } from './net.ts';

export interface HelpRules {
  readonly goal: Goal;
  /** The side that mates or stalemates. */
  readonly hunter: SideCode;
  /** In a series, the side that makes its moves in a row. */
  readonly seriesSide: SideCode | undefined;
  readonly maxPlies: number;
}

/** Is given each line in a list that is then used again. Returns whether more are wanted. */
export type LineVisitor = (line: readonly MoveCode[]) => boolean;

/**
 * Lists the lines in which both sides work towards the goal. A task that is given up leaves the
 * position in the middle of a line.
 */
export class Helper {
  /** How many of the first moves the running search has settled. */
  readonly progress = { tried: 0, total: 1 };
  private nodes = 0;
  private nextPause = 0;
  private readonly stack: Int32Array;
  private stackEnd = 0;
  private readonly line: MoveCode[] = [];
  private readonly deadEnds = new DeadEnds();
  private readonly net: Net;
  private visit: LineVisitor = () => true;
  private isWanted = true;

  constructor(
    private readonly position: Position,
    private readonly rules: HelpRules,
  ) {
    this.stack = new Int32Array(rules.maxPlies * position.tables.maxMoves);
    this.net = new Net(position, rules.hunter, rules.goal !== STALEMATE);
  }

  /** Visits every line of exactly `plies` moves, counting those of both sides. */
  *findLines(plies: number, visit: LineVisitor): Task<void> {
    this.visit = visit;
    this.isWanted = true;
    this.progress.tried = 0;
    this.nodes = 0;
    this.nextPause = NODES_BETWEEN_PAUSES;
    this.net.cast(this.movesIn(plies));
    yield* this.net.plan(0);
    if (!this.net.narrow(0, this.movesIn(plies))) return;
    if (plies === 1) this.finish();
    else yield* this.search(plies);
  }

  /** Those of the prey and of the hunters. The mate that ends a selfmate comes after its line. */
  private movesIn(plies: number): Moves {
    const { goal, hunter, seriesSide } = this.rules;
    if (seriesSide !== undefined) return seriesSide === hunter ? [0, plies] : [plies - 1, 1];
    const all = goal === SELFMATE ? plies + 1 : plies;
    return [all >> 1, all - (all >> 1)];
  }

  /** With at least two plies left. Returns whether it found a line. */
  private *search(plies: number): Task<boolean> {
    const { position, stack, line, net, deadEnds } = this;
    const { hunter, seriesSide } = this.rules;
    const start = this.stackEnd;
    const end = generateMoves(position, stack, start, ALL_MOVES);
    const movesAgain = seriesSide !== undefined && plies > (seriesSide === hunter ? 1 : 2);
    const movesLeft = this.movesIn(plies - 1);
    const ply = line.length;
    let found = false;
    this.stackEnd = end;
    for (let index = start; index < end && this.isWanted; index++) {
      if (line.length === 0) Object.assign(this.progress, { tried: index, total: end });
      if (this.nodes >= this.nextPause) {
        this.nextPause = this.nodes + NODES_BETWEEN_PAUSES;
        yield;
        yield* net.plan(this.nodes);
      }
      const move = stack[index];
      if (!net.allows(ply, move) || (movesAgain && givesCheck(position, move))) continue;
      this.nodes++;
      net.follow(ply, move);
      position.make(move);
      if (movesAgain) position.pass();
      const isNew = plies === 2 || !deadEnds.has(position, plies - 1);
      if (isNew && net.narrow(ply + 1, movesLeft)) {
        line.push(move);
        if (plies === 2 ? this.finish() : yield* this.search(plies - 1)) found = true;
        line.pop();
      }
      if (movesAgain) position.unpass();
      position.unmake();
    }
    this.stackEnd = start;
    if (!found) deadEnds.add(position, plies);
    return found;
  }

  private finish(): boolean {
    const { position, stack, line } = this;
    const { goal } = this.rules;
    this.nodes += goal.cost;
    if (!goal.isOneMoveAway(position)) return false;
    const end = generateMoves(position, stack, this.stackEnd, ALL_MOVES);
    for (let index = this.stackEnd; index < end && this.isWanted; index++) {
      if (!goal.isReachedBy(position, stack[index])) continue;
      line.push(stack[index]);
      this.isWanted = this.visit(line);
      line.pop();
    }
    return true;
  }
}
