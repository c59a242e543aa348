import { isAttacked, isEnPassantSafe } from './attacks.ts';
import { CELL_SPAN, type Cell, NO_CELL } from './cell.ts';
import {
  CASTLING,
  DOUBLE_STEP,
  EN_PASSANT,
  fromOf,
  kindOf,
  type MoveCode,
  NO_MOVE,
  PLAIN,
  promotionOf,
  toOf,
} from './move.ts';
import {
  decodePiece,
  EMPTY,
  encodeSide,
  makePiece,
  PAWN,
  type Piece,
  type PieceCode,
  roleOf,
  SIDES,
  type SideCode,
} from './piece.ts';
import { Placement } from './placement.ts';
import { findSetupProblem, type Setup, type SetupProblem } from './setup.ts';
import type { Castling } from './tables.ts';
import { CASTLING_KEYS, EN_PASSANT_KEYS, TURN_KEYS } from './zobrist.ts';

// The fields of one record in the undo stack.
const MOVE = 0;
const CAPTURED = 1;
const CAPTURED_SLOT = 2;
const PROMOTED_SLOT = 3;
const RIGHTS = 4;
const EN_PASSANT_CELL = 5;
const HALFMOVES = 6;
const HASH_LOW = 7;
const HASH_HIGH = 8;
const RECORD_SIZE = 9;

/** A position that moves are made and unmade on. It trusts its callers to pass legal moves. */
export class Position extends Placement {
  turn: SideCode;
  castlingRights: number;
  /** Set only while the capture is legal, so that equal positions have equal hashes. */
  enPassant: Cell = NO_CELL;
  /** Plies since the last capture or pawn move. */
  halfmoves: number;
  hashLow = 0;
  hashHigh = 0;
  /** Moves made since the setup. */
  ply = 0;
  private readonly pliesBeforeSetup: number;
  private records = new Int32Array(64 * RECORD_SIZE);

  /** The position that a setup describes, or else the first reason why it is not a legal one. */
  static fromSetup(setup: Setup): Position | SetupProblem {
    const position = new Position(setup);
    const problem = findSetupProblem(setup, position);
    if (problem) return problem;
    if (setup.enPassant !== NO_CELL) position.offerEnPassant(setup.enPassant);
    position.rehash();
    return position;
  }

  private constructor(setup: Setup) {
    super(setup.variant, setup.pieces);
    this.turn = encodeSide(setup.turn);
    this.castlingRights = setup.castlingRights;
    this.halfmoves = setup.halfmoves;
    this.pliesBeforeSetup = 2 * (setup.moveNumber - 1) + this.turn;
  }

  get moveNumber(): number {
    return Math.floor((this.pliesBeforeSetup + this.ply) / 2) + 1;
  }

  toSetup(): Setup {
    const pieces = new Map<Cell, Piece>();
    for (const cell of this.tables.cells) {
      if (this.board[cell] !== EMPTY) pieces.set(cell, decodePiece(this.board[cell]));
    }
    const { variant, castlingRights, enPassant, halfmoves, moveNumber } = this;
    return {
      variant,
      pieces,
      turn: SIDES[this.turn],
      castlingRights,
      enPassant,
      halfmoves,
      moveNumber,
    };
  }

  inCheck(): boolean {
    return isAttacked(this, this.king(this.turn), this.turn ^ 1);
  }

  /**
   * Where a move by the side to move would capture: its destination, except en passant. For castling,
   * in which the king may take his rook's cell, it is the empty cell that he crosses.
   */
  victimCell(move: MoveCode): Cell {
    if (kindOf(move) < EN_PASSANT) return toOf(move);
    return kindOf(move) === CASTLING
      ? (fromOf(move) + toOf(move)) >> 1
      : this.pawnBehind(toOf(move));
  }

  /** The move that was made so many plies ago, or `NO_MOVE` before the setup. */
  moveAgo(plies: number): MoveCode {
    return plies <= this.ply ? this.records[(this.ply - plies) * RECORD_SIZE + MOVE] : NO_MOVE;
  }

  /** The cell that the last move skipped in a double step, even if no capture there is legal. */
  skippedCell(): Cell {
    const last = this.moveAgo(1);
    return kindOf(last) === DOUBLE_STEP ? (fromOf(last) + toOf(last)) >> 1 : this.enPassant;
  }

  castlingOf(move: MoveCode): Castling {
    const { castlings } = this.tables;
    let index = 0;
    while (castlings[index].kingTo !== toOf(move)) index++;
    return castlings[index];
  }

  make(move: MoveCode): void {
    const record = this.pushRecord(move);
    const from = fromOf(move);
    const to = toOf(move);
    const victimCell = this.victimCell(move);
    const captured: PieceCode = this.board[victimCell];

    this.records[record + CAPTURED] = captured;
    if (captured !== EMPTY) this.records[record + CAPTURED_SLOT] = this.lift(victimCell);
    else if (kindOf(move) === CASTLING) this.shift(this.castlingOf(move).rook, victimCell);
    this.halfmoves =
      captured !== EMPTY || roleOf(this.board[from]) === PAWN ? 0 : this.halfmoves + 1;
    this.shift(from, to);
    if (this.castlingRights !== 0) {
      this.castlingRights &= ~(this.tables.rightsLost[from] | this.tables.rightsLost[to]);
    }
    this.enPassant = NO_CELL;
    this.turn ^= 1;
    if (kindOf(move) !== PLAIN) this.completeSpecial(move, record);
    this.rehash();
  }

  unmake(): void {
    const record = this.popRecord();
    const move = this.records[record + MOVE];
    if (promotionOf(move) !== 0) this.revertPromotion(toOf(move), record);
    this.shift(toOf(move), fromOf(move));
    const captured = this.records[record + CAPTURED];
    if (captured !== EMPTY) {
      this.putBack(this.victimCell(move), captured, this.records[record + CAPTURED_SLOT]);
    } else if (kindOf(move) === CASTLING) {
      this.shift(this.victimCell(move), this.castlingOf(move).rook);
    }
  }

  /** Hands the turn over without moving, for the search. No repetition is seen across a pass. */
  pass(): void {
    this.pushRecord(NO_MOVE);
    this.enPassant = NO_CELL;
    this.halfmoves = 0;
    this.turn ^= 1;
    this.rehash();
  }

  unpass(): void {
    this.popRecord();
  }

  /** How many plies ago this position last stood, looking back further than `beyond`; or 0. */
  pliesSinceRepetition(beyond: number): number {
    const { records, hashLow, hashHigh } = this;
    const reach = Math.min(this.halfmoves, this.ply);
    for (let back = beyond + 4; back <= reach; back += 2) {
      const record = (this.ply - back) * RECORD_SIZE;
      if (records[record + HASH_LOW] === hashLow && records[record + HASH_HIGH] === hashHigh)
        return back;
    }
    return 0;
  }

  private completeSpecial(move: MoveCode, record: number): void {
    const to = toOf(move);
    if (kindOf(move) === DOUBLE_STEP) {
      this.offerEnPassant((fromOf(move) + to) >> 1);
    } else if (promotionOf(move) !== 0) {
      this.records[record + PROMOTED_SLOT] = this.lift(to);
      this.put(to, makePiece(this.turn ^ 1, promotionOf(move)));
    }
  }

  private revertPromotion(cell: Cell, record: number): void {
    this.lift(cell);
    this.putBack(cell, makePiece(this.turn, PAWN), this.records[record + PROMOTED_SLOT]);
  }

  /** The opponent's pawn that skipped a cell. */
  private pawnBehind(skipped: Cell): Cell {
    return skipped + this.tables.pawns[this.turn ^ 1].moves[0];
  }

  private offerEnPassant(skipped: Cell): void {
    if (this.pawnCover[this.turn * CELL_SPAN + skipped] === 0) return;
    const pawn = makePiece(this.turn, PAWN);
    const { captures } = this.tables.pawns[this.turn];
    for (let index = 0; index < captures.length; index++) {
      const from = skipped - captures[index];
      if (
        this.board[from] === pawn &&
        isEnPassantSafe(this, from, skipped, this.pawnBehind(skipped))
      ) {
        this.enPassant = skipped;
      }
    }
  }

  private rehash(): void {
    const turn = 2 * this.turn;
    const rights = 2 * this.castlingRights;
    const skipped = 2 * this.enPassant;
    this.hashLow =
      this.piecesHashLow ^ TURN_KEYS[turn] ^ CASTLING_KEYS[rights] ^ EN_PASSANT_KEYS[skipped];
    this.hashHigh =
      this.piecesHashHigh ^
      TURN_KEYS[turn + 1] ^
      CASTLING_KEYS[rights + 1] ^
      EN_PASSANT_KEYS[skipped + 1];
  }

  private pushRecord(move: MoveCode): number {
    const record = this.ply++ * RECORD_SIZE;
    if (record === this.records.length) this.growRecords();
    const { records } = this;
    records[record + MOVE] = move;
    records[record + RIGHTS] = this.castlingRights;
    records[record + EN_PASSANT_CELL] = this.enPassant;
    records[record + HALFMOVES] = this.halfmoves;
    records[record + HASH_LOW] = this.hashLow;
    records[record + HASH_HIGH] = this.hashHigh;
    return record;
  }

  private popRecord(): number {
    const record = --this.ply * RECORD_SIZE;
    const { records } = this;
    this.turn ^= 1;
    this.castlingRights = records[record + RIGHTS];
    this.enPassant = records[record + EN_PASSANT_CELL];
    this.halfmoves = records[record + HALFMOVES];
    this.hashLow = records[record + HASH_LOW];
    this.hashHigh = records[record + HASH_HIGH];
    return record;
  }

  private growRecords(): void {
    const grown = new Int32Array(2 * this.records.length);
    grown.set(this.records);
    this.records = grown;
  }
}
