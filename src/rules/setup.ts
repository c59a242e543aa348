import { attackersOf, isAttacked } from './attacks.ts';
import { type Cell, NO_CELL } from './cell.ts';
import {
  EMPTY,
  encodeSide,
  KING,
  makePiece,
  opposite,
  PAWN,
  type Piece,
  ROOK,
  SIDES,
  type Side,
} from './piece.ts';
import { Placement } from './placement.ts';
import { DOUBLE_STEPS, PROMOTES } from './tables.ts';
import type { Variant } from './variant.ts';

/** A position as someone wrote or arranged it, which may not be legal. */
export interface Setup {
  readonly variant: Variant;
  readonly pieces: ReadonlyMap<Cell, Piece>;
  readonly turn: Side;
  /** The bits of the variant's castlings. */
  readonly castlingRights: number;
  readonly enPassant: Cell;
  readonly halfmoves: number;
  readonly moveNumber: number;
}

export type SetupFault =
  | 'foreign-piece'
  | 'king-count'
  | 'pawn-on-promotion-cell'
  | 'opponent-in-check'
  | 'castling-without-pieces'
  | 'en-passant-unexplained';

export interface SetupProblem {
  readonly reason: SetupFault;
  readonly side: Side;
  readonly cells: readonly Cell[];
}

type Inspection = (setup: Setup, placement: Placement, side: Side) => Cell[] | undefined;

function cellsOf(setup: Setup, side: Side, test: (piece: Piece, cell: Cell) => boolean): Cell[] {
  const cells: Cell[] = [];
  setup.pieces.forEach((piece, cell) => {
    if (piece.side === side && test(piece, cell)) cells.push(cell);
  });
  return cells;
}

function ifAny(cells: Cell[]): Cell[] | undefined {
  return cells.length > 0 ? cells : undefined;
}

/** Whether `side` can just have skipped the en passant cell, from a position that was legal. */
function explainsEnPassant(setup: Setup, placement: Placement, side: Side): boolean {
  const mover = encodeSide(side);
  const { moves, cellTraits } = placement.tables.pawns[mover];
  const from = setup.enPassant - moves[0];
  const to = setup.enPassant + moves[0];
  const { board } = placement;
  const stepped = cellTraits[from] & DOUBLE_STEPS && board[to] === makePiece(mover, PAWN);
  if (!stepped || board[from] !== EMPTY || board[setup.enPassant] !== EMPTY) return false;

  const pieces = new Map(setup.pieces).set(from, { side, role: 'pawn' });
  pieces.delete(to);
  const before = new Placement(setup.variant, pieces);
  return !isAttacked(before, before.king(mover ^ 1), mover);
}

/** In order: each may rely on those before it having passed for both sides. */
const INSPECTIONS: Readonly<Record<SetupFault, Inspection>> = {
  'foreign-piece': (setup, _, side) =>
    ifAny(cellsOf(setup, side, ({ role }) => !setup.variant.roles.includes(role))),
  'king-count': (setup, _, side) => {
    const kings = cellsOf(setup, side, ({ role }) => role === 'king');
    return kings.length === 1 ? undefined : kings;
  },
  'pawn-on-promotion-cell': (setup, { tables }, side) => {
    const { cellTraits } = tables.pawns[encodeSide(side)];
    return ifAny(
      cellsOf(
        setup,
        side,
        ({ role }, cell) => role === 'pawn' && (cellTraits[cell] & PROMOTES) !== 0,
      ),
    );
  },
  'opponent-in-check': (setup, placement, side) => {
    if (side === setup.turn) return undefined;
    return ifAny(
      attackersOf(placement, placement.king(encodeSide(side)), encodeSide(opposite(side))),
    );
  },
  'castling-without-pieces': (setup, { tables, board }, side) => {
    const owner = encodeSide(side);
    const broken = tables.castlings.find(
      (castling) =>
        castling.side === owner &&
        setup.castlingRights & castling.bit &&
        (board[castling.king] !== makePiece(owner, KING) ||
          board[castling.rook] !== makePiece(owner, ROOK)),
    );
    return broken && [broken.king, broken.rook];
  },
  'en-passant-unexplained': (setup, placement, side) =>
    setup.enPassant === NO_CELL || side === setup.turn || explainsEnPassant(setup, placement, side)
      ? undefined
      : [setup.enPassant],
};

/** The first reason why a setup is not a legal position, if there is one. */
export function findSetupProblem(
  setup: Setup,
  placement = new Placement(setup.variant, setup.pieces),
): SetupProblem | undefined {
  for (const reason of Object.keys(INSPECTIONS) as SetupFault[]) {
    for (const side of SIDES) {
      const cells = INSPECTIONS[reason](setup, placement, side);
      if (cells) return { reason, side, cells };
    }
  }
  return undefined;
}
