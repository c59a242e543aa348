import { parsePosition } from '../../notation/position.ts';
import { CASTLING, fromOf, kindOf, type MoveCode, promotionOf, toOf } from '../../rules/move.ts';
import { BLACK, EMPTY, makePiece, QUEEN, roleOf, WHITE } from '../../rules/piece.ts';
import type { Position } from '../../rules/position.ts';
import type { Variant } from '../../rules/variant.ts';
import { gridOf } from '../../tables/grid.ts';
import { type Evaluator, FULL_PHASE } from '../eval/evaluator.ts';
import type { QuietOrder } from '../eval/quiet-order.ts';
import { fillGeometry } from './geometry.ts';
import { GOAL, type Kernel, type KernelCalls, ORIGIN, startKernel } from './instance.ts';

/** Self-play hardly ever has more, and many more would overflow the sums. */
const MOST_QUEENS = 4;

/** The learned evaluation of a built-in rule set. It follows the search down its line, ply by ply. */
export class Network implements QuietOrder {
  readonly kernel: Kernel;
  private readonly calls: KernelCalls;
  private readonly spots: Uint16Array;
  private readonly startMen: number;

  /** Undefined where the kernel cannot run. */
  static ifRunnable(
    variant: Variant,
    evaluator: Evaluator,
    weights: Int16Array,
  ): Network | undefined {
    try {
      return new Network(variant, evaluator, weights);
    } catch {
      return undefined;
    }
  }

  constructor(
    variant: Variant,
    private readonly evaluator: Evaluator,
    weights: Int16Array,
  ) {
    this.kernel = startKernel(variant);
    this.kernel.weights.set(weights);
    fillGeometry(this.kernel, variant, evaluator.terrain);
    this.calls = this.kernel.calls;
    this.spots = gridOf(variant).spots;
    const start = parsePosition(variant);
    this.startMen = start.officerCount(WHITE) + start.pawnCount(WHITE);
  }

  /** False for a king hunt, and for a composed army of a kind that it has never seen. */
  knows(position: Position): boolean {
    if (this.evaluator.isHunt(position)) return false;
    return [WHITE, BLACK].every(
      (side) =>
        position.officerCount(side) + position.pawnCount(side) <= this.startMen &&
        position.counts[makePiece(side, QUEEN)] <= MOST_QUEENS,
    );
  }

  /** Makes `position` ply 0. */
  reset({ board, tables }: Position): void {
    this.calls.clearLine();
    for (const cell of tables.cells)
      if (board[cell] !== EMPTY) this.calls.put(0, board[cell], this.spots[cell]);
  }

  /** Called before `move` is made at `ply`. Taking it back needs no call. */
  push(position: Position, move: MoveCode, ply: number): void {
    const { calls, spots } = this;
    const { board } = position;
    const piece = board[fromOf(move)];
    const becomes = promotionOf(move) === 0 ? piece : makePiece(position.turn, promotionOf(move));
    calls.advance(ply, piece, spots[fromOf(move)], becomes, spots[toOf(move)]);
    const victim = position.victimCell(move);
    if (board[victim] !== EMPTY) calls.lift(ply + 1, board[victim], spots[victim]);
    if (kindOf(move) !== CASTLING) return;
    const { rook, rookTo } = position.castlingOf(move);
    calls.lift(ply + 1, board[rook], spots[rook]);
    calls.put(ply + 1, board[rook], spots[rookTo]);
  }

  pass(ply: number): void {
    this.calls.repeat(ply);
  }

  /** The value of `position`, which stands at `ply`, for the side to move. */
  evaluate(position: Position, ply: number): number {
    const { evaluator } = this;
    if (evaluator.isHunt(position)) return evaluator.huntValue(position);
    const value = this.calls.evaluate(ply, position.turn, evaluator.phase(position));
    return evaluator.scaled(position, value * FULL_PHASE);
  }

  scoreQuiets(
    { board, turn }: Position,
    ply: number,
    moves: Int32Array,
    scores: Int32Array,
    start: number,
    end: number,
  ): void {
    const { calls, spots } = this;
    calls.surveyMoves(ply, turn);
    let origin = 0;
    let leaving = 0;
    for (let index = start; index < end; index++) {
      const from = fromOf(moves[index]);
      const role = roleOf(board[from]);
      if (from !== origin) {
        origin = from;
        leaving = calls.weighStand(role, spots[from], ORIGIN);
      }
      scores[index] = leaving + calls.weighStand(role, spots[toOf(moves[index])], GOAL);
    }
  }
}
