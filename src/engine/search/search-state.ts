import { parsePosition } from '../../notation/position.ts';
import { isDeadPosition } from '../../rules/dead-material.ts';
import { type MoveCode, NO_MOVE } from '../../rules/move.ts';
import { hasLegalMove } from '../../rules/movegen.ts';
import { FIFTY_MOVES_IN_PLIES } from '../../rules/outcome.ts';
import type { SideCode } from '../../rules/piece.ts';
import type { Position } from '../../rules/position.ts';
import type { Variant } from '../../rules/variant.ts';
import type { Tablebase } from '../../tables/tablebase.ts';
import { WON_ENDING } from '../eval/endings.ts';
import type { Evaluator } from '../eval/evaluator.ts';
import { CONTEMPT, LAST_PLIES, type Margins } from '../eval/margins.ts';
import { FULL_PHASE, type Material } from '../eval/material.ts';
import { materialGain } from './exchange.ts';
import { Frame } from './frame.ts';
import { type HashTable, LOWER_BOUND, UPPER_BOUND } from './hash-table.ts';
import { History, moveKey, NO_KEY, windowAfter } from './history.ts';
import { MovePicker } from './move-picker.ts';
import { lateMateValue, tableValue } from './table-values.ts';
import { MATE_BOUND, MAX_PLY, NO_VALUE, NODES_BETWEEN_POLLS } from './values.ts';

/** Frames before the root's, so that every ply can look two back. */
const ROOT_FRAME = 2;
const NEITHER = -1;

/** What one thread knows while it searches one variant: the line that it is on, and what it has learned. */
export class SearchState {
  margins: Margins;
  /** The evaluator's, or neither side. */
  horizonTurn = NEITHER;
  readonly history = new History();
  position: Position;
  /** Once set, every value returned is meaningless. */
  stopped = false;
  selectiveDepth = 0;
  /** The moves that a weak opponent overlooks. */
  blindSpots: { hides(move: MoveCode, side: SideCode): boolean } | undefined = undefined;
  /** The endgame tables that this search may use. */
  tablebase: Tablebase | undefined = undefined;
  private readonly frames: Frame[];
  private mustStop: () => boolean = () => false;
  private polls = 0;
  private nodesSincePoll = 0;
  private contempt = 0;

  constructor(
    variant: Variant,
    readonly material: Material,
    /** May be replaced between searches. */
    public evaluator: Evaluator,
    readonly table: HashTable,
  ) {
    this.position = parsePosition(variant);
    this.margins = evaluator.margins;
    const { maxMoves } = this.position.tables;
    this.frames = Array.from(
      { length: ROOT_FRAME + MAX_PLY + 2 },
      (_, index) =>
        new Frame(new MovePicker(material, this.history, evaluator, index - ROOT_FRAME, maxMoves)),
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
    const { evaluator } = this;
    this.contempt = ((CONTEMPT * this.material.phase(position)) / FULL_PHASE) | 0;
    this.margins = evaluator.margins;
    for (const { picker } of this.frames) {
      picker.killer = NO_MOVE;
      picker.evaluator = evaluator;
    }
    evaluator.reset(position);
    this.horizonTurn = evaluator.horizonTurn ?? NEITHER;
    this.frameAt(0).evaluation = position.inCheck() ? NO_VALUE : evaluator.evaluate(position, 0);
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
    frame.gain = materialGain(this.position, move, this.material.values);
    this.evaluator.push(this.position, move, ply);
    this.position.make(move);
  }

  makeNullMove(ply: number): void {
    const frame = this.frameAt(ply);
    frame.move = NO_MOVE;
    frame.key = NO_KEY;
    frame.gain = 0;
    this.evaluator.pushNullMove(ply);
    this.position.pass();
  }

  /** The depth, made odd where that ends the line on the horizon's turn. */
  alignedDepth(depth: number): number {
    return (this.position.turn ^ 1) === this.horizonTurn ? Math.max(1, (depth - 1) | 1) : depth;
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

  /** Near the 50-move draw, a value that was stored with another count is no guide. */
  get trustsTable(): boolean {
    return this.position.halfmoves < FIFTY_MOVES_IN_PLIES - LAST_PLIES;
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
    const { evaluation } = this.table;
    return evaluation === NO_VALUE ? this.evaluator.evaluate(this.position, ply) : evaluation;
  }

  /** The evaluation, faded as the 50-move draw nears and corrected by the bound last probed. */
  estimate(evaluation: number): number {
    const { value, bound } = this.table;
    const faded = this.faded(evaluation);
    const isBetterInformed = (bound & (value > faded ? LOWER_BOUND : UPPER_BOUND)) !== 0;
    return isBetterInformed && this.trustsTable && Math.abs(value) < MATE_BOUND ? value : faded;
  }

  private faded(evaluation: number): number {
    const { position, tablebase } = this;
    const late = tablebase ? lateMateValue(tablebase, position) : NO_VALUE;
    if (late !== NO_VALUE) return late;
    // In a won ending an early fading would drown out the small steps towards mate, and in a hunt any.
    if (Math.abs(evaluation) < WON_ENDING)
      return this.fadedLate(evaluation - ((evaluation * position.halfmoves) >> 8));
    return this.horizonTurn === NEITHER ? this.fadedLate(evaluation) : evaluation;
  }

  /** The root's value at `depth`. That of a won hunt fades only here. */
  shown(value: number, depth: number): number {
    const size = Math.abs(value);
    const isWonHunt = this.horizonTurn !== NEITHER && size >= WON_ENDING && size < MATE_BOUND;
    return isWonHunt ? this.fadedLate(value, depth) : value;
  }

  private fadedLate(value: number, pliesAhead = 0): number {
    const left = Math.max(0, FIFTY_MOVES_IN_PLIES - this.position.halfmoves - pliesAhead);
    return left < LAST_PLIES ? ((value * left * left) / LAST_PLIES ** 2) | 0 : value;
  }
}
