import { checkArgument, listOf, readOptions, TEXT, withMethod } from '../notation/arguments.ts';
import { parseCell, writeCell } from '../notation/cells.ts';
import { excerpt, TriagonalError } from '../notation/error.ts';
import { parseCastlingRights, parseFen, writeCastlingRights, writeFen } from '../notation/fen.ts';
import { positionOf, setupError } from '../notation/position.ts';
import { parseSide } from '../notation/side.ts';
import { parseVariant } from '../notation/variant-id.ts';
import { attackersOf } from '../rules/attacks.ts';
import { type Cell, NO_CELL } from '../rules/cell.ts';
import { EMPTY, encodeSide, opposite, type Piece, ROLES, type Side } from '../rules/piece.ts';
import { Placement } from '../rules/placement.ts';
import type { Position } from '../rules/position.ts';
import { canReach } from '../rules/reach.ts';
import type { Setup } from '../rules/setup.ts';
import { CAN_STILL_PROMOTE, PROMOTES } from '../rules/tables.ts';
import type { Variant, VariantLike } from '../rules/variant.ts';
import { describeLegalMoves, findMove, type Move, type MoveInput, resolveMove } from './move.ts';

/** What `Snapshot.with` can change. Cells are ASCII names. */
export interface SnapshotChanges {
  readonly pieces?: Iterable<readonly [cell: string, piece: Piece]>;
  readonly turn?: Side;
  /** Letters as in a position string, or `-`. */
  readonly castling?: string;
  /** A cell, or `-`. */
  readonly enPassant?: string;
}

const ITERABLE = withMethod('iterable', Symbol.iterator);

/** A copy, which the caller cannot change afterwards. */
function checkPiece(piece: Piece): Piece {
  if (ROLES.includes(piece?.role)) return { side: parseSide(piece.side), role: piece.role };
  const message = `A role is one of ${ROLES.join(', ')}, not "${excerpt(piece?.role)}"`;
  throw new TriagonalError('invalid-argument', message);
}

function freezeMove(move: Move): Move {
  Object.freeze(move.castling);
  return Object.freeze(move);
}

/**
 * One position as an unchanging value, with the questions that a board asks of it. It need not be
 * legal, so that editors and lessons can show any arrangement; `error()` tells.
 */
export class Snapshot {
  readonly variant: Variant;
  readonly turn: Side;
  /** By ASCII cell name. */
  readonly pieces: ReadonlyMap<string, Piece>;
  readonly #setup: Setup;
  #cachedPlacement: Placement | undefined;
  #cachedPosition: Position | undefined;
  #cachedMoves: readonly Move[] | undefined;

  /** @internal Use `Snapshot.fromFen` or `Game.snapshot`. */
  constructor(setup: Setup) {
    this.#setup = setup;
    this.variant = setup.variant;
    this.turn = setup.turn;
    this.pieces = new Map(
      [...setup.pieces].map(([cell, piece]) => [this.#name(cell), Object.freeze(piece)]),
    );
  }

  /** Checks only the syntax. Without `fen`, the variant's start. */
  static fromFen(variant: VariantLike, fen?: string): Snapshot {
    const rules = parseVariant(variant);
    return new Snapshot(parseFen(rules, fen ?? rules.start));
  }

  static empty(variant: VariantLike): Snapshot {
    return Snapshot.fromFen(variant).with({ pieces: [], castling: '-' });
  }

  get castling(): string {
    return writeCastlingRights(this.variant, this.#setup.castlingRights);
  }

  get enPassant(): string {
    return this.#setup.enPassant === NO_CELL ? '-' : this.#name(this.#setup.enPassant);
  }

  get moveNumber(): number {
    return this.#setup.moveNumber;
  }

  fen(): string {
    return writeFen(this.#setup);
  }

  /** A changed copy. The en passant cell lapses unless it is given again. */
  with(changes: SnapshotChanges): Snapshot {
    const {
      pieces,
      turn = this.turn,
      castling = this.castling,
      enPassant = '-',
    } = readOptions(changes, { pieces: ITERABLE, castling: TEXT });
    const entries = pieces && [...pieces];
    checkArgument('"pieces"', entries ?? [], listOf(['a cell and its piece', Array.isArray]));
    return new Snapshot({
      ...this.#setup,
      pieces: entries
        ? new Map(entries.map(([name, piece]) => [this.#cell(name), checkPiece(piece)]))
        : this.#setup.pieces,
      turn: parseSide(turn),
      castlingRights: parseCastlingRights(this.variant, castling),
      enPassant: enPassant === '-' ? NO_CELL : this.#cell(enPassant),
    });
  }

  /** Why this is not a legal position, if it is not. */
  error(): TriagonalError | undefined {
    return setupError(this.#setup);
  }

  /** None if the position is not legal. */
  legalMoves(): readonly Move[] {
    this.#cachedMoves ??= this.error()
      ? []
      : describeLegalMoves(this.#legalPosition()).map(freezeMove);
    return [...this.#cachedMoves];
  }

  /** The legal move that the input means; otherwise throws the reason. */
  parseMove(input: MoveInput): Move {
    return resolveMove(this.#legalPosition(), input).move;
  }

  /** The position after a legal move. */
  after(input: MoveInput): Snapshot {
    const position = this.#legalPosition();
    position.make(findMove(position, input));
    const setup = position.toSetup();
    position.unmake();
    return new Snapshot(setup);
  }

  king(side: Side): string | undefined {
    const cell = this.#placement.king(encodeSide(parseSide(side)));
    return cell === NO_CELL ? undefined : this.#name(cell);
  }

  /** The pieces that give check to the side to move. */
  checkers(): string[] {
    const king = this.king(this.turn);
    return king ? this.attackers(king, opposite(this.turn)) : [];
  }

  /**
   * The pieces of `side` that attack or defend a cell, pinned or not. Lines pass through
   * `vacated`, as they would once its piece had moved away.
   */
  attackers(cell: string, side: Side, vacated?: string): string[] {
    const { board } = this.#placement;
    const target = this.#cell(cell);
    const lifted = vacated === undefined ? NO_CELL : this.#cell(vacated);
    const piece = board[lifted];
    board[lifted] = EMPTY;
    const attackers = attackersOf(this.#placement, target, encodeSide(parseSide(side)));
    board[lifted] = piece;
    return attackers.map((from) => this.#name(from));
  }

  /**
   * Where the piece on a cell can step or capture, whoever is to move and whatever happens to its
   * king. Castling and en passant are not included.
   */
  reach(cell: string): string[] {
    const placement = this.#placement;
    const from = this.#cell(cell);
    if (placement.board[from] === EMPTY) return [];
    return placement.tables.cells
      .filter((to) => canReach(placement, from, to))
      .map((to) => this.#name(to));
  }

  /** What a cell means to a pawn of `side`: it promotes there, still can from there, or never can. */
  promotionAt(cell: string, side: Side): 'here' | 'ahead' | 'never' {
    const traits =
      this.#placement.tables.pawns[encodeSide(parseSide(side))].cellTraits[this.#cell(cell)];
    if (traits & PROMOTES) return 'here';
    return traits & CAN_STILL_PROMOTE ? 'ahead' : 'never';
  }

  get #placement(): Placement {
    this.#cachedPlacement ??= new Placement(this.variant, this.#setup.pieces);
    return this.#cachedPlacement;
  }

  #legalPosition(): Position {
    this.#cachedPosition ??= positionOf(this.#setup);
    return this.#cachedPosition;
  }

  #cell(name: string): Cell {
    return parseCell(this.variant, name);
  }

  #name(cell: Cell): string {
    return writeCell(this.variant, cell);
  }
}
