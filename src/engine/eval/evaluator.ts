import type { MoveCode } from '../../rules/move.ts';
import type { SideCode } from '../../rules/piece.ts';
import type { Position } from '../../rules/position.ts';
import type { Margins } from './margins.ts';

/** The moves from `cursor` to `end`, with room for their scores. */
export interface ScoredMoves {
  readonly moves: Int32Array;
  readonly scores: Int32Array;
  readonly cursor: number;
  readonly end: number;
}

/** All that the search knows of an evaluation. It is told the line ply by ply. */
export interface Evaluator {
  /** How boldly a search that relies on it may prune. */
  margins: Margins;
  /** If values compare only with one side to move: every line ends on its turn, in check or not. */
  readonly horizonTurn?: SideCode;
  /** Makes `position` ply 0. */
  reset(position: Position): void;
  /** Called before `move` is made at `ply`. Taking it back needs no call. */
  push(position: Position, move: MoveCode, ply: number): void;
  pushNullMove(ply: number): void;
  /** The value for the side to move, which is not in check. */
  evaluate(position: Position, ply: number): number;
  /** Says how promising quiet moves look before any is searched, in the units of history. */
  scoreQuiets(position: Position, ply: number, list: ScoredMoves): void;
}
