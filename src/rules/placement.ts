import { CELL_SPAN, type Cell } from './cell.ts';
import {
  EMPTY,
  encodePiece,
  KING,
  PAWN,
  PIECE_SPAN,
  type Piece,
  type PieceCode,
  roleOf,
  type SideCode,
  sideOf,
} from './piece.ts';
import { type Tables, tablesOf } from './tables.ts';
import type { Variant } from './variant.ts';
import { PIECE_KEYS, pieceKeyIndex } from './zobrist.ts';

// Each side has three lists of cells in `lists`: officers (all but pawns and king), pawns and king.
const LIST_SPAN = 512;
const LIST_COUNT = 6;

export function officerList(side: SideCode): number {
  return side;
}

export function pawnList(side: SideCode): number {
  return 2 + side;
}

function kingList(side: SideCode): number {
  return 4 + side;
}

export function listStart(list: number): number {
  return list * LIST_SPAN;
}

function listOf(piece: PieceCode): number {
  const role = roleOf(piece);
  if (role === PAWN) return pawnList(sideOf(piece));
  return role === KING ? kingList(sideOf(piece)) : officerList(sideOf(piece));
}

/** Where the pieces stand, with every index that is kept in step as they move. */
export class Placement {
  readonly variant: Variant;
  readonly tables: Tables;
  /** The piece code on each cell. */
  readonly board: Uint8Array;
  /** A list's cells run from `listStart(list)` up to `listEnds[list]`. */
  readonly lists = new Uint16Array(LIST_COUNT * LIST_SPAN);
  readonly listEnds = new Int32Array(LIST_COUNT).map((_, list) => listStart(list));
  /** By piece code: how many are on the board. */
  readonly counts = new Int32Array(PIECE_SPAN);
  /** By `side * CELL_SPAN + cell`: how many of the side's pawns attack the cell. */
  readonly pawnCover = new Uint8Array(2 * CELL_SPAN);
  protected piecesHashLow = 0;
  protected piecesHashHigh = 0;
  /** By cell: where in `lists` its piece is. */
  private readonly slots = new Uint16Array(CELL_SPAN);

  constructor(variant: Variant, pieces: ReadonlyMap<Cell, Piece>) {
    this.variant = variant;
    this.tables = tablesOf(variant);
    this.board = this.tables.emptyBoard.slice();
    for (const [cell, piece] of pieces) this.put(cell, encodePiece(piece));
  }

  /** `NO_CELL` if the side was set up without a king. */
  king(side: SideCode): Cell {
    return this.lists[listStart(kingList(side))];
  }

  officerCount(side: SideCode): number {
    return this.listEnds[officerList(side)] - listStart(officerList(side));
  }

  pawnCount(side: SideCode): number {
    return this.listEnds[pawnList(side)] - listStart(pawnList(side));
  }

  protected put(cell: Cell, piece: PieceCode): void {
    this.putBack(cell, piece, this.listEnds[listOf(piece)]);
  }

  /** Removes a piece and returns its slot, with which `putBack` restores the order of its list. */
  protected lift(cell: Cell): number {
    const piece = this.board[cell];
    const slot = this.slots[cell];
    this.seat(this.lists[--this.listEnds[listOf(piece)]], slot);
    this.board[cell] = EMPTY;
    this.counts[piece]--;
    this.account(cell, piece, -1);
    return slot;
  }

  protected putBack(cell: Cell, piece: PieceCode, slot: number): void {
    const end = this.listEnds[listOf(piece)]++;
    if (slot !== end) this.seat(this.lists[slot], end);
    this.seat(cell, slot);
    this.board[cell] = piece;
    this.counts[piece]++;
    this.account(cell, piece, 1);
  }

  protected shift(from: Cell, to: Cell): void {
    const piece = this.board[from];
    this.board[from] = EMPTY;
    this.board[to] = piece;
    this.seat(to, this.slots[from]);
    this.account(from, piece, -1);
    this.account(to, piece, 1);
  }

  private seat(cell: Cell, slot: number): void {
    this.lists[slot] = cell;
    this.slots[cell] = slot;
  }

  private account(cell: Cell, piece: PieceCode, change: 1 | -1): void {
    const key = pieceKeyIndex(piece, cell);
    this.piecesHashLow ^= PIECE_KEYS[key];
    this.piecesHashHigh ^= PIECE_KEYS[key + 1];
    if (roleOf(piece) === PAWN) this.coverFrom(cell, sideOf(piece), change);
  }

  private coverFrom(cell: Cell, side: SideCode, change: 1 | -1): void {
    const { pawnCover } = this;
    const { captures } = this.tables.pawns[side];
    const origin = side * CELL_SPAN + cell;
    for (let index = 0; index < captures.length; index++)
      pawnCover[origin + captures[index]] += change;
  }
}
