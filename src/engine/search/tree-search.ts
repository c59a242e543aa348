import { parsePosition } from '../../notation/position.ts';
import { givesCheck } from '../../rules/gives-check.ts';
import { type MoveCode, NO_MOVE, promotionOf, toOf } from '../../rules/move.ts';
import { hasLegalMove } from '../../rules/movegen.ts';
import { FIFTY_MOVES_IN_PLIES, hasBareKing, isDeadPosition } from '../../rules/outcome.ts';
import type { Position } from '../../rules/position.ts';
import type { Variant } from '../../rules/variant.ts';
import { Evaluator, FULL_PHASE } from '../eval/evaluator.ts';
import type { Weights } from '../eval/weights.ts';
import { exchangeReaches, materialGain } from './exchange.ts';
import { Frame, MAX_TRIED } from './frame.ts';
import { EXACT, type HashTable, LOWER_BOUND, NO_BOUND, UPPER_BOUND } from './hash-table.ts';
import { History, moveKey, NO_KEY, windowAfter } from './history.ts';
import * as margins from './margins.ts';
import { isNoisy } from './move-picker.ts';
import { INFINITE, MATE, MATE_BOUND, MAX_PLY, NO_VALUE } from './values.ts';

const NODES_BETWEEN_POLLS = 128;
/** Frames before the root's, so that every ply can look two back. */
const ROOT_FRAME = 2;

/** Principal variation search and quiescence below the root, for one thread and one variant. */
export class TreeSearch {
  readonly evaluator: Evaluator;
  /** Once set, every value returned is meaningless. */
  stopped = false;
  selectiveDepth = 0;
  /** False makes a weak level overlook the captures that answer its move. */
  seesCaptures = true;
  private position: Position;
  private readonly history = new History();
  private readonly frames: Frame[];
  private mustStop: () => boolean = () => false;
  private polls = 0;
  private nodesSincePoll = 0;
  private contempt = 0;

  constructor(
    variant: Variant,
    weights: Weights,
    private readonly table: HashTable,
  ) {
    this.position = parsePosition(variant);
    this.evaluator = new Evaluator(variant, weights);
    this.frames = Array.from(
      { length: ROOT_FRAME + MAX_PLY + 2 },
      () => new Frame(this.evaluator, this.history),
    );
  }

  get nodes(): number {
    return this.polls * NODES_BETWEEN_POLLS + this.nodesSincePoll;
  }

  forget(): void {
    this.history.clear();
  }

  begin(position: Position, mustStop: () => boolean): void {
    this.position = position;
    this.mustStop = mustStop;
    this.stopped = false;
    this.polls = 0;
    this.nodesSincePoll = 0;
    this.selectiveDepth = 0;
    this.contempt = ((margins.CONTEMPT * this.evaluator.phase(position)) / FULL_PHASE) | 0;
    for (const { picker } of this.frames) picker.killer = NO_MOVE;
    const root = this.frameAt(0);
    root.evaluation = position.inCheck()
      ? NO_VALUE
      : this.evaluator.evaluate(position, root.picker.attacks);
  }

  frameAt(ply: number): Frame {
    return this.frames[ROOT_FRAME + ply];
  }

  /** Readies the picker of `ply` to hand out the moves of the current position. */
  startPicker(ply: number, hashMove: MoveCode, inCheck: boolean, skipsQuiets: boolean): void {
    const { picker } = this.frameAt(ply);
    picker.replyWindow = windowAfter(this.frameAt(ply - 1).key, 1);
    picker.followUpWindow = windowAfter(this.frameAt(ply - 2).key, 2);
    picker.start(hashMove, inCheck, skipsQuiets);
  }

  /**
   * The value of a move. All but a node's first are expected to fail low, which a reduced search
   * with a null window tries to show cheaply.
   */
  searchMove(
    move: MoveCode,
    checks: boolean,
    alpha: number,
    beta: number,
    depth: number,
    reduction: number,
    ply: number,
    isFirst: boolean,
  ): number {
    this.makeMove(move, ply);
    let value = INFINITE;
    if (!isFirst) {
      value = 0 - this.search(-1 - alpha, 0 - alpha, depth - reduction, ply + 1, checks);
      if (value > alpha && reduction > 0)
        value = 0 - this.search(-1 - alpha, 0 - alpha, depth, ply + 1, checks);
    }
    if (isFirst || (value > alpha && beta - alpha > 1))
      value = 0 - this.search(0 - beta, 0 - alpha, depth, ply + 1, checks);
    this.position.unmake();
    return value;
  }

  private search(
    alphaGiven: number,
    betaGiven: number,
    depthGiven: number,
    ply: number,
    inCheck: boolean,
  ): number {
    if (depthGiven <= 0) return this.quiesce(alphaGiven, betaGiven, 0, ply, inCheck);
    const { position, table } = this;
    const frame = this.frameAt(ply);
    const isPrincipal = betaGiven - alphaGiven > 1;

    // 1. Draws, and windows that a mate already found makes empty.
    if (this.enterNode(frame, ply, inCheck)) return this.drawValue(ply);
    const alpha = Math.max(alphaGiven, ply - MATE);
    const beta = Math.min(betaGiven, MATE - ply - 1);
    if (alpha >= beta) return alpha;

    // 2. The hash table.
    table.probe(position, ply);
    const hashMove = table.move;
    if (
      !isPrincipal &&
      table.settles(depthGiven, beta) &&
      position.halfmoves < margins.HASH_TRUSTED_HALFMOVES
    ) {
      return table.value;
    }

    // 3. The static evaluation, which a stored one can stand in for until moves must be ordered.
    this.frameAt(ply + 1).picker.killer = NO_MOVE;
    const isEvaluationStored = table.evaluation !== NO_VALUE;
    const evaluation = inCheck ? NO_VALUE : this.evaluateProbed(frame);
    frame.evaluation = evaluation;
    const isImproving = !inCheck && evaluation > this.frameAt(ply - 2).evaluation;

    if (!isPrincipal && !inCheck && Math.abs(beta) < MATE_BOUND) {
      const estimate = this.estimate(evaluation);
      // 4. So far ahead that a shallow search will not change it.
      if (estimate - margins.reverseFutility(depthGiven, isImproving) >= beta)
        return (estimate + beta) >> 1;
      // 5. So far ahead that even passing holds.
      if (estimate >= beta && this.holdsAfterPass(beta, depthGiven, estimate, ply)) return beta;
    }
    if (isEvaluationStored && !inCheck) this.evaluator.markAttacks(position, frame.picker.attacks);

    // 6. A node that was not worth storing a move for is searched less deeply.
    const depth = hashMove === NO_MOVE && depthGiven >= 4 ? depthGiven - 1 : depthGiven;
    this.startPicker(ply, hashMove, inCheck, false);
    return this.searchMoves(alpha, beta, depth, ply, inCheck, isImproving);
  }

  private searchMoves(
    alphaGiven: number,
    beta: number,
    depth: number,
    ply: number,
    inCheck: boolean,
    isImproving: boolean,
  ): number {
    const { position, history } = this;
    const { values } = this.evaluator;
    const frame = this.frameAt(ply);
    const { picker, evaluation } = frame;
    const isPrincipal = beta - alphaGiven > 1;
    let alpha = alphaGiven;
    let best = -INFINITE;
    let bestMove = NO_MOVE;
    let count = 0;
    frame.triedCount = 0;

    for (let move = picker.next(position); move !== NO_MOVE; move = picker.next(position)) {
      count++;
      const isQuiet = !isNoisy(position, move);
      const checks = givesCheck(position, move);
      let reduction = margins.lateMoveReduction(depth, count);

      // 7. Once some move avoids mate, late, hopeless and losing moves are pruned.
      if (best > -MATE_BOUND) {
        if (count >= margins.lateMoveCount(depth, isImproving) && !inCheck)
          picker.skipsQuiets = true;
        const reducedDepth = Math.max(0, depth - 1 - reduction);
        if (isQuiet && !checks && !inCheck && evaluation + margins.futility(reducedDepth) <= alpha)
          continue;
        const tolerance = margins.exchangeTolerance(isQuiet && !checks ? reducedDepth : depth);
        if (
          (isQuiet || inCheck || picker.isAmongBadMoves) &&
          !exchangeReaches(position, move, 0 - tolerance, values)
        )
          continue;
      }

      // 8. Late moves are reduced, and those with a poor history more.
      if (isQuiet) {
        const merit = history.quietScore(
          moveKey(position.board, move),
          picker.replyWindow,
          picker.followUpWindow,
        );
        reduction += (isImproving ? 0 : 1) - ((merit / margins.HISTORY_PER_PLY) | 0);
      } else if (!picker.isAmongBadMoves) reduction = 0;
      if (isPrincipal) reduction--;
      if (checks || inCheck || move === picker.killer) reduction--;
      reduction = Math.max(0, Math.min(reduction, depth - 2));

      const value = this.searchMove(
        move,
        checks,
        alpha,
        beta,
        depth - 1,
        reduction,
        ply,
        count === 1,
      );
      if (this.stopped) return 0;
      best = Math.max(best, value);
      if (value > alpha) {
        alpha = value;
        bestMove = move;
        if (isPrincipal) frame.setLine(move, this.frameAt(ply + 1));
        if (value >= beta) break;
      }
      if (frame.triedCount < MAX_TRIED) frame.tried[frame.triedCount++] = move;
    }

    // 9. Mate and stalemate, then what was learned here.
    if (count === 0) return inCheck ? ply - MATE : this.drawValue(ply);
    if (best >= beta) this.rewardCutoff(frame, bestMove, depth);
    const bound = best >= beta ? LOWER_BOUND : bestMove === NO_MOVE ? UPPER_BOUND : EXACT;
    this.table.store(position, ply, depth, bound, best, evaluation, bestMove);
    return best;
  }

  /** Plays out captures until the position is quiet. `depth` counts down from 0. */
  private quiesce(
    alphaGiven: number,
    beta: number,
    depth: number,
    ply: number,
    inCheck: boolean,
  ): number {
    const { position, table } = this;
    const { values } = this.evaluator;
    const frame = this.frameAt(ply);
    if (this.enterNode(frame, ply, inCheck)) return this.drawValue(ply);
    table.probe(position, ply);
    if (beta - alphaGiven === 1 && table.settles(0, beta)) return table.value;

    // After losing a piece only a capture can restore, so the costly evaluation is guessed.
    const guess = inCheck || table.evaluation !== NO_VALUE ? NO_VALUE : this.guessAfterCapture(ply);
    const isGuessed = guess + margins.GUESS_ERROR <= alphaGiven;
    const evaluation = inCheck || isGuessed ? NO_VALUE : this.evaluateProbed(frame);
    frame.evaluation = isGuessed ? guess : evaluation;
    const standing = inCheck
      ? ply - MATE
      : isGuessed
        ? guess + (margins.GUESS_ERROR >> 1)
        : this.estimate(evaluation);
    if (!inCheck && this.isCorneredBareKing()) return this.drawValue(ply);
    if (standing >= beta || (!this.seesCaptures && !inCheck)) {
      if (table.evaluation === NO_VALUE)
        table.store(position, ply, 0, NO_BOUND, 0, evaluation, NO_MOVE);
      return standing;
    }

    const { picker } = frame;
    const lastCell = toOf(this.frameAt(ply - 1).move);
    let alpha = Math.max(alphaGiven, standing);
    let best = standing;
    let bestMove = NO_MOVE;
    let count = 0;
    this.startPicker(
      ply,
      table.move !== NO_MOVE && isNoisy(position, table.move) ? table.move : NO_MOVE,
      inCheck,
      true,
    );
    for (
      let move = picker.next(position);
      move !== NO_MOVE && !picker.isAmongBadMoves;
      move = picker.next(position)
    ) {
      const checks = givesCheck(position, move);
      if (inCheck) {
        if (
          best > -MATE_BOUND &&
          (count >= margins.QUIESCENCE_WIDTH || !exchangeReaches(position, move, 0, values))
        )
          continue;
      } else if (toOf(move) !== lastCell && promotionOf(move) === 0) {
        // Walls of pawns offer dozens of even trades, so all but recaptures are bounded in number and depth.
        if (count >= margins.QUIESCENCE_WIDTH || depth <= -margins.QUIESCENCE_DEPTH) continue;
        if (
          !checks &&
          standing + materialGain(position, move, values) + margins.CAPTURE_FUTILITY <= alpha
        )
          continue;
      }
      count++;
      this.makeMove(move, ply);
      const value = 0 - this.quiesce(0 - beta, 0 - alpha, depth - 1, ply + 1, checks);
      position.unmake();
      if (this.stopped) return 0;
      best = Math.max(best, value);
      if (value <= alpha) continue;
      alpha = value;
      bestMove = move;
      if (value >= beta) break;
    }
    table.store(
      position,
      ply,
      0,
      best >= beta ? LOWER_BOUND : UPPER_BOUND,
      best,
      evaluation,
      bestMove,
    );
    return best;
  }

  /** Counts the node, and says whether the line ends here without a winner. */
  private enterNode(frame: Frame, ply: number, inCheck: boolean): boolean {
    const { position } = this;
    frame.lineLength = 0;
    if (ply > this.selectiveDepth) this.selectiveDepth = ply;
    if (++this.nodesSincePoll === NODES_BETWEEN_POLLS) {
      this.polls++;
      this.nodesSincePoll = 0;
      this.stopped ||= this.mustStop();
    }
    if (ply >= MAX_PLY) return true;
    if (position.halfmoves === 0) return isDeadPosition(position);
    if (position.halfmoves >= FIFTY_MOVES_IN_PLIES) return !inCheck || hasLegalMove(position);
    // What could be repeated once within the search can be repeated again.
    const back = position.pliesSinceRepetition(0);
    return back !== 0 && (back <= ply || position.pliesSinceRepetition(back) !== 0);
  }

  /** A little below zero for the side at the root, so that it plays on in a level game. */
  private drawValue(ply: number): number {
    return ply & 1 ? this.contempt : 0 - this.contempt;
  }

  /** Quiescence generates no quiet moves, so it would miss the stalemate of a hunted king. */
  private isCorneredBareKing(): boolean {
    return hasBareKing(this.position, this.position.turn) && !hasLegalMove(this.position);
  }

  private guessAfterCapture(ply: number): number {
    const { evaluation, gain } = this.frameAt(ply - 1);
    // With few officers left, one capture can turn a won ending into a drawn one.
    const isSmooth = this.position.officerCount(this.position.turn ^ 1) > 3;
    return gain === 0 || evaluation === NO_VALUE || !isSmooth ? NO_VALUE : 0 - evaluation - gain;
  }

  private evaluateProbed(frame: Frame): number {
    const stored = this.table.evaluation;
    return stored === NO_VALUE
      ? this.evaluator.evaluate(this.position, frame.picker.attacks)
      : stored;
  }

  /** The evaluation, faded as the 50-move draw nears and corrected by the bound last probed. */
  private estimate(evaluation: number): number {
    const { value, bound } = this.table;
    const faded = evaluation - ((evaluation * this.position.halfmoves) >> 8);
    const isBetterInformed = (bound & (value > faded ? LOWER_BOUND : UPPER_BOUND)) !== 0;
    return isBetterInformed && Math.abs(value) < MATE_BOUND ? value : faded;
  }

  private holdsAfterPass(beta: number, depth: number, estimate: number, ply: number): boolean {
    const { position } = this;
    // With no officer to spend a move on, having to move can be what loses.
    if (
      depth < 2 ||
      this.frameAt(ply - 1).move === NO_MOVE ||
      position.officerCount(position.turn) === 0
    )
      return false;
    if (hasBareKing(position, position.turn ^ 1)) return false;
    const frame = this.frameAt(ply);
    frame.move = NO_MOVE;
    frame.key = NO_KEY;
    frame.gain = 0;
    position.pass();
    const value =
      0 -
      this.search(
        0 - beta,
        1 - beta,
        depth - margins.passReduction(depth, estimate - beta),
        ply + 1,
        false,
      );
    position.unpass();
    return value >= beta;
  }

  private makeMove(move: MoveCode, ply: number): void {
    const frame = this.frameAt(ply);
    frame.move = move;
    frame.key = moveKey(this.position.board, move);
    frame.gain = materialGain(this.position, move, this.evaluator.values);
    this.position.make(move);
  }

  private rewardCutoff(frame: Frame, move: MoveCode, depth: number): void {
    const bonus = margins.historyBonus(depth);
    const isQuiet = !isNoisy(this.position, move);
    if (isQuiet) frame.picker.killer = move;
    this.reward(frame, move, bonus);
    for (let index = 0; index < frame.triedCount; index++) {
      const failed = frame.tried[index];
      if (isQuiet || isNoisy(this.position, failed)) this.reward(frame, failed, 0 - bonus);
    }
  }

  private reward({ picker }: Frame, move: MoveCode, bonus: number): void {
    const key = moveKey(this.position.board, move);
    if (isNoisy(this.position, move)) this.history.rewardNoisy(key, bonus);
    else this.history.rewardQuiet(key, picker.replyWindow, picker.followUpWindow, bonus);
  }
}
