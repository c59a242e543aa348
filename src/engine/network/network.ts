import { parsePosition } from '../../notation/position.ts';
import { CASTLING, fromOf, kindOf, type MoveCode, promotionOf, toOf } from '../../rules/move.ts';
import { BLACK, EMPTY, makePiece, QUEEN, roleOf, WHITE } from '../../rules/piece.ts';
import type { Position } from '../../rules/position.ts';
import type { Variant, VariantId } from '../../rules/variant.ts';
import { gridOf } from '../../tables/grid.ts';
import type { Evaluator, ScoredMoves } from '../eval/evaluator.ts';
import { Margins, NETWORK_SETTINGS } from '../eval/margins.ts';
import { FULL_PHASE, type Material } from '../eval/material.ts';
import { fillGeometry } from './geometry.ts';
import { type Kernel, type KernelCalls, startKernel } from './instance.ts';

/** Self-play hardly ever has more, and many more would overflow the sums. */
const MOST_QUEENS = 4;
/** From the policy's units to those of history. */
export const ORDER_SCALE = 5;

/** The learned evaluation of a built-in rule set. */
export class Network implements Evaluator {
  margins: Margins;
  readonly kernel: Kernel;
  private readonly calls: KernelCalls;
  private readonly spots: Uint16Array;
  private readonly startMen: number;

  /** Throws where the kernel cannot run. */
  constructor(
    variant: Variant,
    private readonly material: Material,
    weights: Int16Array,
  ) {
    this.margins = new Margins(NETWORK_SETTINGS[variant.id as VariantId]);
    this.kernel = startKernel(variant);
    this.kernel.weights.set(weights);
    fillGeometry(this.kernel, variant, material.terrain);
    this.calls = this.kernel.calls;
    this.spots = gridOf(variant).spots;
    const start = parsePosition(variant);
    this.startMen = start.officerCount(WHITE) + start.pawnCount(WHITE);
  }

  /** False for a composed army of a kind that it has never seen. */
  knows(position: Position): boolean {
    return [WHITE, BLACK].every(
      (side) =>
        position.officerCount(side) + position.pawnCount(side) <= this.startMen &&
        position.counts[makePiece(side, QUEEN)] <= MOST_QUEENS,
    );
  }

  reset({ board, tables }: Position): void {
    this.calls.clearLine();
    for (const cell of tables.cells)
      if (board[cell] !== EMPTY) this.calls.put(0, board[cell], this.spots[cell]);
  }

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

  pushNullMove(ply: number): void {
    this.calls.repeat(ply);
  }

  evaluate(position: Position, ply: number): number {
    const { material } = this;
    if (material.isHunt(position)) return material.endings.huntValue(position);
    const value = this.calls.evaluate(ply, position.turn, material.phase(position));
    return material.scaled(position, value * FULL_PHASE);
  }

  scoreQuiets(position: Position, ply: number, { moves, scores, cursor, end }: ScoredMoves): void {
    const { calls, spots } = this;
    calls.surveyMoves(ply, position.turn, this.material.phase(position));
    let origin = 0;
    for (let index = cursor; index < end; index++) {
      const from = fromOf(moves[index]);
      if (from !== origin) calls.leave(roleOf(position.board[from]), spots[from]);
      origin = from;
      scores[index] = ORDER_SCALE * calls.reach(spots[toOf(moves[index])]);
    }
  }
}
