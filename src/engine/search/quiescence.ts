import { hasBareKing } from '../../rules/dead-material.ts';
import { givesCheck } from '../../rules/gives-check.ts';
import { type MoveCode, NO_MOVE, promotionOf, toOf } from '../../rules/move.ts';
import { hasLegalMove } from '../../rules/movegen.ts';
import { exchangeReaches, materialGain } from './exchange.ts';
import { LOWER_BOUND, NO_BOUND, UPPER_BOUND } from './hash-table.ts';
import { isNoisy } from './move-picker.ts';
import type { SearchState } from './search-state.ts';
import { MATE, MATE_BOUND, NO_VALUE } from './values.ts';

/** With no more officers than this, one capture can turn a won ending into a drawn one. */
const FEW_OFFICERS = 3;

/** Plays out captures until the position is quiet. `depth` counts down from 0. */
export function quiesce(
  state: SearchState,
  alpha: number,
  beta: number,
  depth: number,
  ply: number,
  isChecked: boolean,
): number {
  const { position, table } = state;
  const inCheck = isChecked && position.turn !== state.horizonTurn;
  const { settings } = state.margins;
  const frame = state.frameAt(ply);

  // 1. Draws and solved endings. No quiet moves are generated here, so a hunted king is asked
  // whether it has any.
  state.enterNode(ply);
  if (state.isDrawn(ply, isChecked)) return state.drawValue(ply);
  const exact = state.exactValue(ply);
  if (exact !== NO_VALUE) return exact;
  if (!inCheck && hasBareKing(position, position.turn) && !hasLegalMove(position))
    return isChecked ? ply - MATE : state.drawValue(ply);

  // 2. The hash table.
  table.probe(position, ply);
  if (beta - alpha === 1 && state.trustsTable && table.settles(0, beta)) return table.value;

  // 3. What declining every capture is worth. Far behind, the costly evaluation is only guessed.
  let evaluation = NO_VALUE;
  let standing = ply - MATE;
  frame.evaluation =
    inCheck || table.evaluation !== NO_VALUE ? NO_VALUE : guessAfterCapture(state, ply);
  if (frame.evaluation + settings.guessError <= alpha)
    standing = frame.evaluation + (settings.guessError >> 1);
  else if (!inCheck) {
    evaluation = state.evaluate(ply);
    frame.evaluation = evaluation;
    standing = state.estimate(evaluation);
  }
  if (standing >= beta) {
    if (table.evaluation === NO_VALUE)
      table.store(position, ply, 0, NO_BOUND, 0, evaluation, NO_MOVE);
    return standing;
  }

  // 4. Sound captures, or every way out of check.
  const { picker } = frame;
  const hashMove = table.move !== NO_MOVE && isNoisy(position, table.move) ? table.move : NO_MOVE;
  let best = standing;
  let bestMove = NO_MOVE;
  let count = 0;
  state.startPicker(ply, hashMove, inCheck, true);
  while (best < beta) {
    const move = picker.next(position);
    if (move === NO_MOVE || picker.isAmongBadMoves) break;
    if (!inCheck && state.blindSpots?.hides(move, position.turn)) continue;
    const floor = Math.max(alpha, best);
    const checks = givesCheck(position, move);
    if (inCheck) {
      if (best > -MATE_BOUND && !isWorthwhileEvasion(state, move, count)) continue;
    } else if (toOf(move) !== toOf(state.frameAt(ply - 1).move) && promotionOf(move) === 0) {
      // Walls of pawns offer dozens of even trades, so all but recaptures are bounded.
      if (count >= settings.quiescenceWidth || depth <= 0 - settings.quiescenceDepth) continue;
      const hoped =
        standing + materialGain(position, move, state.material.values) + settings.captureFutility;
      if (!checks && hoped <= floor) continue;
    }
    count++;
    state.make(move, ply);
    const value = 0 - quiesce(state, 0 - beta, 0 - floor, depth - 1, ply + 1, checks);
    position.unmake();
    if (state.stopped) return 0;
    best = Math.max(best, value);
    if (value > floor) bestMove = move;
  }
  const bound = best >= beta ? LOWER_BOUND : UPPER_BOUND;
  table.store(position, ply, 0, bound, best, evaluation, bestMove);
  return best;
}

function isWorthwhileEvasion(
  { position, material, margins }: SearchState,
  move: MoveCode,
  count: number,
): boolean {
  return (
    count < margins.settings.quiescenceWidth && exchangeReaches(position, move, 0, material.values)
  );
}

function guessAfterCapture(state: SearchState, ply: number): number {
  const { position } = state;
  const { evaluation, gain } = state.frameAt(ply - 1);
  if (gain === 0 || evaluation === NO_VALUE) return NO_VALUE;
  return position.officerCount(position.turn ^ 1) > FEW_OFFICERS ? 0 - evaluation - gain : NO_VALUE;
}
