import { hasBareKing } from '../../rules/dead-material.ts';
import { givesCheck } from '../../rules/gives-check.ts';
import { type MoveCode, NO_MOVE } from '../../rules/move.ts';
import { PLY, wholePlies } from '../eval/margins.ts';
import { exchangeReaches } from './exchange.ts';
import { type Frame, MAX_TRIED } from './frame.ts';
import { EXACT, LOWER_BOUND, UPPER_BOUND } from './hash-table.ts';
import { moveKey } from './history.ts';
import { isNoisy } from './move-picker.ts';
import { quiesce } from './quiescence.ts';
import type { SearchState } from './search-state.ts';
import { INFINITE, MATE, MATE_BOUND, NO_VALUE } from './values.ts';

// Values are negated as `0 - value` throughout: `-value` can give -0, which is not an integer to V8.

/** Marks a node's first move, which is searched with the whole window at once. */
export const FIRST_MOVE = -1;
/** A hash move may be singular if it was searched no more than this much less deeply. */
const SINGULAR_DEPTH_GAP = 3;

/**
 * The value of the move just made from `ply`, for the side that made it. All but a node's first are
 * expected to fail low, which a reduced search with a null window tries to show cheaply.
 */
export function searchChild(
  state: SearchState,
  alpha: number,
  beta: number,
  depth: number,
  ply: number,
  checks: boolean,
  reduction: number,
): number {
  const child = ply + 1;
  const frame = state.frameAt(child);
  if (reduction > 0) {
    frame.isCutNode = true;
    const value = 0 - search(state, -1 - alpha, 0 - alpha, depth - 1 - reduction, child, checks);
    if (value <= alpha) return value;
  }
  if (reduction !== FIRST_MOVE || beta - alpha === 1) {
    frame.isCutNode = !state.frameAt(ply).isCutNode;
    const value = 0 - search(state, -1 - alpha, 0 - alpha, depth - 1, child, checks);
    if (value <= alpha || beta - alpha === 1) return value;
  }
  frame.isCutNode = false;
  return 0 - search(state, 0 - beta, 0 - alpha, depth - 1, child, checks);
}

/** Principal variation search. */
export function search(
  state: SearchState,
  alphaGiven: number,
  betaGiven: number,
  depthGiven: number,
  ply: number,
  inCheck: boolean,
): number {
  const depth = state.alignedDepth(depthGiven);
  if (depth <= 0) return quiesce(state, alphaGiven, betaGiven, 0, ply, inCheck);
  const { position, table, margins } = state;
  const frame = state.frameAt(ply);
  const isPrincipal = betaGiven - alphaGiven > 1;

  // 1. Draws, solved endings, and windows that a mate already found makes empty.
  state.enterNode(ply);
  if (state.isDrawn(ply, inCheck)) return state.drawValue(ply);
  const exact = state.exactValue(ply);
  if (exact !== NO_VALUE) return exact;
  const alpha = Math.max(alphaGiven, ply - MATE);
  const beta = Math.min(betaGiven, MATE - ply - 1);
  if (alpha >= beta) return alpha;

  // 2. The hash table.
  table.probe(position, ply);
  const hashMove = table.move;
  if (!isPrincipal && state.trustsTable && table.settles(depth, beta)) return table.value;
  const hashFloor = table.floorAt(depth - SINGULAR_DEPTH_GAP);

  // 3. The static evaluation, and what it says of the move that led here.
  frame.evaluation = inCheck ? NO_VALUE : state.evaluate(ply);
  frame.isImproving = !inCheck && frame.evaluation > state.frameAt(ply - 2).evaluation;
  state.frameAt(ply + 1).picker.killer = NO_MOVE;
  if (!inCheck) learnFromSwing(state, state.frameAt(ply - 1), frame.evaluation);

  if (!isPrincipal && !inCheck && Math.abs(beta) < MATE_BOUND) {
    const lead = state.estimate(frame.evaluation) - beta;
    // 4. Reverse futility: so far ahead that a shallow search will not change it.
    if (lead >= margins.reverseFutility(depth, frame.isImproving)) return beta + (lead >> 1);
    // 5. Null move: so far ahead that even passing holds.
    if (lead >= 0 && nullMoveCutsOff(state, beta, depth, ply, lead)) return beta;
    // 6. Razoring: so far behind that only a capture can help.
    if (lead + margins.razoring(depth) < 0) {
      const value = quiesce(state, alpha, beta, 0, ply, false);
      if (value <= alpha || depth === 1) return value;
    }
  }

  // 7. Singular extension: a hash move that no other comes near is searched more deeply.
  // If another also reaches beta, one of the two will hold.
  const { singularDepth, singularPerPly } = margins.settings;
  let singular = NO_MOVE;
  if (depth >= singularDepth && hashMove !== NO_MOVE && Math.abs(hashFloor) < MATE_BOUND) {
    const bar = hashFloor - singularPerPly * depth;
    frame.excluded = hashMove;
    frame.singular = NO_MOVE;
    state.startPicker(ply, hashMove, inCheck, false);
    const value = searchMoves(state, bar - 1, bar, (depth - 1) >> 1, ply, inCheck);
    frame.excluded = NO_MOVE;
    if (value < bar) singular = hashMove;
    else if (bar >= beta) return bar;
  }
  frame.singular = singular;

  // 8. Internal iterative reduction: a node without a hash move is searched less deeply.
  const movesDepth =
    hashMove === NO_MOVE && depth >= margins.settings.unguidedDepth ? depth - 1 : depth;
  state.startPicker(ply, hashMove, inCheck, false);
  return searchMoves(state, alpha, beta, movesDepth, ply, inCheck);
}

function searchMoves(
  state: SearchState,
  alphaGiven: number,
  beta: number,
  depth: number,
  ply: number,
  inCheck: boolean,
): number {
  const { position, margins } = state;
  const frame = state.frameAt(ply);
  const { settings } = margins;
  const { picker, evaluation, isImproving } = frame;
  const isPrincipal = beta - alphaGiven > 1;
  let alpha = alphaGiven;
  let best = -INFINITE;
  let bestMove = NO_MOVE;
  let count = 0;
  frame.triedCount = 0;

  for (let move = picker.next(position); move !== NO_MOVE; move = picker.next(position)) {
    if (move === frame.excluded) continue;
    count++;
    if (!inCheck && state.blindSpots?.hides(move, position.turn)) continue;
    const isQuiet = !isNoisy(position, move);
    const checks = givesCheck(position, move);
    const { promise } = picker;
    const lateness =
      margins.lateness(depth, count, promise) + (frame.isCutNode ? settings.cutNodeReduction : 0);

    // 9. Once some move avoids mate, late, hopeless and losing moves are pruned.
    if (best > -MATE_BOUND) {
      if (!inCheck && count >= margins.lateMoveCount(depth, isImproving)) picker.skipsQuiets = true;
      if (inCheck && isQuiet && count > settings.lateEvasions + depth * depth) continue;
      picker.quietRange = margins.quietRange(depth);
      const likelyDepth = Math.max(0, depth - 1 - wholePlies(lateness));
      if (isQuiet && !inCheck) {
        const hope = evaluation + margins.futility(likelyDepth, promise);
        const isHopeless = hope + settings.checkFutility <= alpha;
        if (isHopeless) picker.skipsQuiets = true;
        if (isHopeless || (!checks && hope <= alpha)) continue;
      }
      const mayLose = isQuiet || inCheck || picker.isAmongBadMoves;
      const worst =
        0 - margins.exchangeTolerance(isQuiet && !checks ? likelyDepth : depth, !isQuiet);
      if (mayLose && !exchangeReaches(position, move, worst, state.material.values)) continue;
    }

    // 10. Late moves are reduced, and those with a poor history more.
    let hundredths = isQuiet || picker.isAmongBadMoves ? lateness : 0;
    if (isQuiet && !isImproving) hundredths += settings.worseningReduction;
    if (isQuiet) hundredths -= PLY * meritInPlies(state, frame, move);
    if (isPrincipal) hundredths -= PLY;
    if (inCheck) hundredths -= settings.evasionRelief;
    else if (checks) hundredths -= settings.checkRelief;
    else if (move === picker.killer) hundredths -= PLY;
    const reduction =
      count === 1 ? FIRST_MOVE : wholePlies(Math.min(hundredths, PLY * (depth - 2)));

    // 11. The move itself.
    state.make(move, ply);
    const value = searchChild(
      state,
      alpha,
      beta,
      move === frame.singular ? depth + 1 : depth,
      ply,
      checks,
      reduction,
    );
    position.unmake();
    if (state.stopped) return 0;
    best = Math.max(best, value);
    if (value > alpha) {
      alpha = value;
      bestMove = move;
      if (isPrincipal) frame.setLine(move, state.frameAt(ply + 1));
      if (value >= beta) break;
    }
    if (frame.triedCount < MAX_TRIED) frame.tried[frame.triedCount++] = move;
  }

  // 12. Mate and stalemate, then what was learned here.
  if (count === 0) return inCheck ? ply - MATE : state.drawValue(ply);
  if (best === -INFINITE) return evaluation; // Every move was overlooked.
  if (best >= beta) rewardCutoff(state, frame, bestMove, depth);
  if (frame.excluded !== NO_MOVE) return best;
  const bound = best >= beta ? LOWER_BOUND : bestMove === NO_MOVE ? UPPER_BOUND : EXACT;
  state.table.store(position, ply, depth, bound, best, evaluation, bestMove);
  return best;
}

function nullMoveCutsOff(
  state: SearchState,
  beta: number,
  depth: number,
  ply: number,
  lead: number,
): boolean {
  const { position, margins } = state;
  const { turn } = position;
  if (depth < margins.settings.nullMoveDepth || state.frameAt(ply - 1).move === NO_MOVE)
    return false;
  // With no officer to spend a move on, or in a king hunt, having to move can be what decides.
  if (position.officerCount(turn) === 0 || hasBareKing(position, turn ^ 1)) return false;
  state.makeNullMove(ply);
  state.frameAt(ply + 1).isCutNode = false;
  const reducedDepth = depth - margins.nullMoveReduction(depth, lead);
  const value = 0 - search(state, 0 - beta, 1 - beta, reducedDepth, ply + 1, false);
  position.unpass();
  return value >= beta;
}

function meritInPlies(
  { history, position, margins }: SearchState,
  { picker }: Frame,
  move: MoveCode,
): number {
  const key = moveKey(position.board, move);
  const merit = history.quietScore(key, picker.replyWindow, picker.followUpWindow);
  return (merit / margins.settings.historyPerPly) | 0;
}

/** Among a hundred quiet moves, cutoffs alone are too rare to tell the good ones. */
function learnFromSwing(
  { history, margins }: SearchState,
  before: Frame,
  evaluation: number,
): void {
  if (before.evaluation === NO_VALUE || before.gain !== 0 || before.move === NO_MOVE) return;
  history.rewardAlone(before.key, margins.swingBonus(0 - evaluation - before.evaluation));
}

function rewardCutoff(state: SearchState, frame: Frame, move: MoveCode, depth: number): void {
  const bonus = state.margins.historyBonus(depth);
  const isQuiet = !isNoisy(state.position, move);
  if (isQuiet) frame.picker.killer = move;
  reward(state, frame, move, bonus);
  for (let index = 0; index < frame.triedCount; index++) {
    const failed = frame.tried[index];
    if (isQuiet || isNoisy(state.position, failed)) reward(state, frame, failed, 0 - bonus);
  }
}

function reward(
  { history, position }: SearchState,
  { picker }: Frame,
  move: MoveCode,
  bonus: number,
): void {
  const key = moveKey(position.board, move);
  if (isNoisy(position, move)) history.rewardNoisy(key, bonus);
  else history.rewardQuiet(key, picker.replyWindow, picker.followUpWindow, bonus);
}
