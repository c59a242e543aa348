import type { Cell } from '../rules/cell.ts';
import type { MoveCode } from '../rules/move.ts';
import { decodeRole, EMPTY, type Role, roleOf, SIDES } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';
import { isBuiltIn, ownName, type Variant } from '../rules/variant.ts';
import { cellName, writeCell } from './cells.ts';
import { type ErrorDetails, excerpt, type MoveFault, TriagonalError } from './error.ts';
import { writeSan } from './write-move.ts';

export interface MoveProblem {
  readonly reason: MoveFault;
  readonly cells: readonly Cell[];
  readonly from?: Cell;
  readonly to?: Cell;
  /** The piece that the move named, where that is not simply the one on `from`. */
  readonly role?: Role;
}

function describe(reason: MoveFault, details: ErrorDetails): string {
  const { cells = [], from, to, side } = details;
  const role = details.pieceName ?? details.role;
  const list = cells.join(', ');
  switch (reason) {
    case 'no-piece':
      return `there is no piece on ${from}`;
    case 'wrong-side':
      return `the piece on ${from} is not ${side === 'white' ? 'White' : 'Black'}'s`;
    case 'wrong-piece':
      return `the piece on ${from} is not a ${role}`;
    case 'no-such-move':
      return `no such ${role} can move to ${to}`;
    case 'unreachable':
      return `a ${role} does not move from ${from} to ${to}`;
    case 'own-piece':
      return `${to} holds a piece of the same side`;
    case 'blocked':
      return `blocked on ${list}`;
    case 'nothing-to-capture':
      return `a pawn moves that way only to capture, and ${to} is empty`;
    case 'king-in-check':
      return `leaves the king in check from ${list}`;
    case 'no-castling-right':
      return 'there is no right to castle that way';
    case 'castling-through-check':
      return `the king would start on, cross or land on a cell attacked from ${list}`;
    case 'bad-promotion':
      return `this move cannot promote to a ${role}`;
  }
}

export function illegalMove(
  position: Position,
  text: string,
  problem: MoveProblem,
): TriagonalError {
  const { reason, from, to } = problem;
  const name = (cell: Cell): string => writeCell(position.variant, cell);
  const piece = from === undefined ? EMPTY : position.board[from];
  const role = problem.role ?? (piece === EMPTY ? undefined : decodeRole(roleOf(piece)));
  const details: ErrorDetails = {
    reason,
    input: excerpt(text),
    cells: problem.cells.map(name),
    from: from === undefined ? undefined : name(from),
    to: to === undefined ? undefined : name(to),
    side: SIDES[position.turn],
    role,
    pieceName: role && ownName(position.variant, role),
  };
  return new TriagonalError(
    'illegal-move',
    `Illegal move ${details.input}: ${describe(reason, details)}`,
    details,
  );
}

/** A rule file's board may lack the cells and pieces of the usual examples. */
function exampleMoves(variant: Variant): string {
  if (isBuiltIn(variant))
    return variant.notation === 'level-first' ? 'NAb1-Cb2 or Ac3' : 'Nf3-IV or e2-IVe4-IV';
  const [from, to] = [1, 2].map((rank) => cellName(variant, { file: 1, rank, level: 0 }));
  return `${from}${to} or K${to}`;
}

export function unreadableMove(variant: Variant, text: unknown): TriagonalError {
  const input = excerpt(text);
  return new TriagonalError(
    'unreadable-move',
    `"${input}" is not a move of ${variant.name}, such as ${exampleMoves(variant)}`,
    { input },
  );
}

export function unclearMove(
  position: Position,
  text: string,
  code: 'ambiguous-move' | 'missing-promotion',
  moves: readonly MoveCode[],
  origins: readonly Cell[],
): TriagonalError {
  const input = excerpt(text);
  const candidates = moves.map((move) => writeSan(position, move));
  const cells = origins.map((cell) => writeCell(position.variant, cell));
  const problem =
    code === 'ambiguous-move'
      ? `Ambiguous move ${input}`
      : `The move ${input} needs a piece to promote to`;
  return new TriagonalError(code, `${problem}: write ${candidates.join(' or ')}`, {
    input,
    candidates,
    cells,
  });
}
