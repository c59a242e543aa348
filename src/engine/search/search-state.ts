import { parsePosition } from '../../notation/position.ts';
import { isDeadPosition } from '../../rules/dead-material.ts';
import { type MoveCode, NO_MOVE } from '../../rules/move.ts';
import { hasLegalMove } from '../../rules/movegen.ts';
import { FIFTY_MOVES_IN_PLIES } from '../../rules/outcome.ts';
import type { Position } from '../../rules/position.ts';
import type { Variant } from '../../rules/variant.ts';
import type { Tablebase } from '../../tables/tablebase.ts';
import { WON_ENDING } from '../eval/endings.ts';
import { Evaluator, FULL_PHASE } from '../eval/evaluator.ts';
import { HandOrder } from '../eval/quiet-order.ts';
import type { Weights } from '../eval/weights.ts';
import type { Network } from '../network/network.ts';
import type { BlindSpots } from '../strength/blind-spots.ts';
import { materialGain } from './exchange.ts';
import { Frame } from './frame.ts';
import { type HashTable, LOWER_BOUND, UPPER_BOUND } from './hash-table.ts';
import { History, moveKey, NO_KEY, windowAfter } from './history.ts';
import { CONTEMPT, HAND_MARGINS, type Margins } from './margins.ts';
import { MovePicker } from './move-picker.ts';
import { tableValue } from './table-values.ts';
import { MATE_BOUND, MAX_PLY, NO_VALUE, NODES_BETWEEN_POLLS } from './values.ts';

/** Frames before the root's, so that every ply can look two back. */
const ROOT_FRAME = 2;

/** What one thread knows while it searches one variant: the line that it is on, and what it has learned. */
export class SearchState {
  readonly evaluator: Evaluator;
  readonly history = new History();
  position: Position;
  /** Once set, every value returned is meaningless. */
  stopped = false;
  selectiveDepth = 0;
  /** The moves that a weak opponent overlooks. */
  blindSpots: BlindSpots | undefined = undefined;
  /** The endgame tables that this search may use. */
  tablebase: Tablebase | undefined = undefined;
  /** Evaluates and orders moves in place of the hand-written code, if this search has one. */
  network: Network | undefined = undefined;
  margins: Margins = HAND_MARGINS;
  private readonly handOrder: HandOrder;
  private readonly frames: Frame[];
  private mustStop: () => boolean = () => false;
  private polls = 0;
  private nodesSincePoll = 0;
  private contempt = 0;

  constructor(
    variant: Variant,
    weights: Weights,
    readonly table: HashTable,
  ) {
    this.position = parsePosition(variant);
    this.evaluator = new Evaluator(variant, weights);
    this.handOrder = new HandOrder(this.evaluator);
    const { maxMoves } = this.position.tables;
    this.frames = Array.from(
      { length: ROOT_FRAME + MAX_PLY + 2 },
      (_, index) =>
        new Frame(
          new MovePicker(
            this.evaluator,
            this.history,
            this.handOrder,
            index - ROOT_FRAME,
            maxMoves,
          ),
        ),
    );
  }

  get nodes(): number {
    return this.polls * NODES_BETWEEN_POLLS + this.nodesSincePoll;
  }

  begin(position: Position, mustStop: () => boolean): void {
    this.position = position;
    this.mustStop = mustStop;
    this.stopped = false;
    this.polls = 0;
    this.nodesSincePoll = 0;
    this.selectiveDepth = 0;
    this.contempt = ((CONTEMPT * this.evaluator.phase(position)) / FULL_PHASE) | 0;
    for (const { picker } of this.frames) {
      picker.killer = NO_MOVE;
      picker.order = this.network ?? this.handOrder;
      picker.settings = this.margins.settings;
    }
    this.network?.reset(position);
    this.frameAt(0).evaluation = position.inCheck() ? NO_VALUE : this.evaluateAnew(0);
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

  make(move: MoveCode, ply: number): void {
    const frame = this.frameAt(ply);
    frame.move = move;
    frame.key = moveKey(this.position.board, move);
    frame.gain = materialGain(this.position, move, this.evaluator.values);
    this.network?.push(this.position, move, ply);
    this.position.make(move);
  }

  pass(ply: number): void {
    const frame = this.frameAt(ply);
    frame.move = NO_MOVE;
    frame.key = NO_KEY;
    frame.gain = 0;
    this.network?.pass(ply);
    this.position.pass();
  }

  enterNode(ply: number): void {
    this.frameAt(ply).lineLength = 0;
    if (ply > this.selectiveDepth) this.selectiveDepth = ply;
    if (++this.nodesSincePoll < NODES_BETWEEN_POLLS) return;
    this.polls++;
    this.nodesSincePoll = 0;
    this.stopped ||= this.mustStop();
  }

  /** Whether the line ends here without a winner. */
  isDrawn(ply: number, inCheck: boolean): boolean {
    const { position } = this;
    if (ply >= MAX_PLY) return true;
    if (position.halfmoves === 0) return isDeadPosition(position);
    if (position.halfmoves >= FIFTY_MOVES_IN_PLIES) return !inCheck || hasLegalMove(position);
    // What could be repeated once within the search can be repeated again.
    const back = position.pliesSinceRepetition(0);
    return back !== 0 && (back <= ply || position.pliesSinceRepetition(back) !== 0);
  }

  /** `NO_VALUE` unless an endgame table settles the position. */
  exactValue(ply: number): number {
    return this.tablebase ? tableValue(this.tablebase, this.position, ply) : NO_VALUE;
  }

  /** A little below zero for the side at the root, so that it plays on in a level game. */
  drawValue(ply: number): number {
    return ply & 1 ? this.contempt : 0 - this.contempt;
  }

  /** The evaluation that the last probe of the table found, or else a new one. */
  evaluate(ply: number): number {
    return this.table.evaluation === NO_VALUE ? this.evaluateAnew(ply) : this.table.evaluation;
  }

  private evaluateAnew(ply: number): number {
    const { network, position } = this;
    return network === undefined
      ? this.evaluator.evaluate(position)
      : network.evaluate(position, ply);
  }

  /** The evaluation, faded as the 50-move draw nears and corrected by the bound last probed. */
  estimate(evaluation: number): number {
    const { value, bound } = this.table;
    // In a won ending the fading would drown out the small steps towards mate.
    const fading =
      Math.abs(evaluation) < WON_ENDING ? (evaluation * this.position.halfmoves) >> 8 : 0;
    const faded = evaluation - fading;
    const isBetterInformed = (bound & (value > faded ? LOWER_BOUND : UPPER_BOUND)) !== 0;
    return isBetterInformed && Math.abs(value) < MATE_BOUND ? value : faded;
  }
}
