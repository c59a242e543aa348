import { MAX_MOVES, type MoveCode, NO_MOVE } from '../rules/move.ts';
import { ALL_MOVES, generateMoves } from '../rules/movegen.ts';
import { hasBareKing } from '../rules/outcome.ts';
import type { Position } from '../rules/position.ts';
import { allowedMoves, type Goal, MATE } from './goal.ts';
import { bringForward, sortMoves } from './move-order.ts';
import { ATTACKER, DEFENDER, type Party, type ProofTable } from './proof-table.ts';
import { NODES_BETWEEN_PAUSES, type Task } from './task.ts';

/**
 * Decides whether mate can be forced within a number of moves, by trying every move of both sides.
 * Given another goal, "mate" stands for that goal throughout.
 * A task that is given up leaves the position in the middle of a line, but the table sound.
 */
export class Prover {
  nodes = 0;
  private nextPause = NODES_BETWEEN_PAUSES;
  /** The moves of each position in the current line, one list after the other. */
  private readonly stack: Int32Array;
  private stackEnd = 0;
  /** By moves left and party: the move that last settled such a position. */
  private readonly killers: Int32Array;

  constructor(
    readonly position: Position,
    private readonly table: ProofTable,
    maxMoves: number,
    readonly goal: Goal = MATE,
  ) {
    this.stack = new Int32Array(2 * maxMoves * MAX_MOVES);
    this.killers = new Int32Array(2 * (maxMoves + 1));
  }

  /** Whether `move` forces mate within `moves`, itself included. */
  *isKey(move: MoveCode, moves: number): Task<boolean> {
    const { position } = this;
    if (moves === 1) return this.goal.isReachedBy(position, move);
    position.make(move);
    const mates =
      this.table.verdict(position, DEFENDER, moves - 1) ?? (yield* this.defend(moves - 1));
    position.unmake();
    return mates;
  }

  /** Whether the side to move can force mate within `moves`. */
  *forcesMate(moves: number): Task<boolean> {
    if (moves === 1) return this.matesAtOnce();
    return this.table.verdict(this.position, ATTACKER, moves) ?? (yield* this.attack(moves));
  }

  private matesAtOnce(): boolean {
    this.nodes += this.goal.cost;
    return this.goal.isOneMoveAway(this.position);
  }

  /** The attacker, with at least two moves left, needs one move that wins. */
  private *attack(moves: number): Task<boolean> {
    const { position, stack, table } = this;
    // A bare king gives no check, but it can stalemate, and be mated.
    if (this.goal === MATE && hasBareKing(position, position.turn)) return false;
    // A shorter mate costs little to look for, and saves much when it is there.
    if (yield* this.forcesMate(moves - 1)) return this.settle(ATTACKER, moves, true, NO_MOVE);

    const start = this.stackEnd;
    const unsorted = this.pushMoves(ATTACKER, moves);
    let key = NO_MOVE;
    for (let index = start; index < this.stackEnd && key === NO_MOVE; index++) {
      if (index === unsorted) sortMoves(position, ATTACKER, stack, index, this.stackEnd);
      position.make(stack[index]);
      const mates = table.verdict(position, DEFENDER, moves - 1) ?? (yield* this.defend(moves - 1));
      position.unmake();
      if (mates) key = stack[index];
    }
    this.stackEnd = start;
    return this.settle(ATTACKER, moves, key !== NO_MOVE, key);
  }

  /** The defender needs one move after which `moves` more of the attacker's are too few. */
  private *defend(moves: number): Task<boolean> {
    if (this.nodes >= this.nextPause) {
      this.nextPause = this.nodes + NODES_BETWEEN_PAUSES;
      yield;
    }
    const { position, stack, table } = this;
    const start = this.stackEnd;
    const unsorted = this.pushMoves(DEFENDER, moves);
    if (this.stackEnd === start) return this.goal.isReachedWithoutDefence(position);

    let refutation = NO_MOVE;
    for (let index = start; index < this.stackEnd && refutation === NO_MOVE; index++) {
      if (index === unsorted) sortMoves(position, DEFENDER, stack, index, this.stackEnd);
      position.make(stack[index]);
      const mates =
        moves === 1
          ? this.matesAtOnce()
          : (table.verdict(position, ATTACKER, moves) ?? (yield* this.attack(moves)));
      position.unmake();
      if (!mates) refutation = stack[index];
    }
    this.stackEnd = start;
    return this.settle(DEFENDER, moves, refutation === NO_MOVE, refutation);
  }

  /** Stacks the legal moves, those that worked before in front, and returns where the rest begin. */
  private pushMoves(party: Party, moves: number): number {
    const { position, stack } = this;
    const start = this.stackEnd;
    let end = start;
    if (this.goal.compelsMate)
      for (const move of allowedMoves(position, this.goal)) stack[end++] = move;
    else end = generateMoves(position, stack, start, ALL_MOVES);
    this.stackEnd = end;
    this.nodes++;
    const best = moves > 1 ? this.table.bestMove(position, party) : NO_MOVE;
    const rest = best === NO_MOVE ? start : bringForward(stack, start, end, best);
    return bringForward(stack, rest, end, this.killers[2 * moves + party]);
  }

  private settle(party: Party, moves: number, mates: boolean, best: MoveCode): boolean {
    if (best !== NO_MOVE) this.killers[2 * moves + party] = best;
    this.table.record(this.position, party, moves, mates, best);
    return mates;
  }
}
