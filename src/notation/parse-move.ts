import { type Cell, fileOf, levelOf, NO_CELL, rankOf } from '../rules/cell.ts';
import { isLegal } from '../rules/is-legal.ts';
import { CASTLING, fromOf, type MoveCode, makeMove, promotionOf } from '../rules/move.ts';
import { legalMovesTo } from '../rules/moves-to.ts';
import { decodeRole, encodeRole, roleOf, sideBit } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';
import { fitsPattern } from '../rules/reach.ts';
import { whyIllegal, whyNoCastling } from '../rules/refusal.ts';
import { illegalMove, type MoveProblem, unclearMove, unreadableMove } from './move-errors.ts';
import { type Mover, type PieceMoveSyntax, readMoveSyntax } from './move-syntax.ts';

function holdsOwnPiece({ board, turn }: Position, cell: Cell): boolean {
  return (board[cell] & sideBit(turn)) !== 0;
}

function fitsMover(position: Position, from: Cell, { role, file, rank, level }: Mover): boolean {
  return (
    (role === undefined || role === decodeRole(roleOf(position.board[from]))) &&
    (file === undefined || file === fileOf(from)) &&
    (rank === undefined || rank === rankOf(from)) &&
    (level === undefined || level === levelOf(from))
  );
}

function movesOfMover(position: Position, mover: Mover, to: Cell): MoveCode[] {
  const role = mover.role ? encodeRole(mover.role) : roleOf(position.board[mover.from]);
  const moves = legalMovesTo(position, role, to);
  const fits = (move: MoveCode): boolean => fitsMover(position, fromOf(move), mover);
  return moves.length === 1 && fits(moves[0]) ? moves : moves.filter(fits);
}

/** The moves that fit the likeliest reading under which any does. */
function findFitting(position: Position, { movers, to }: PieceMoveSyntax): MoveCode[] {
  for (const mover of movers) {
    if (!mover.exactCase) continue;
    const fitting = movesOfMover(position, mover, to);
    // An illegal move by the piece on `Bc2` must not turn into a bishop's move from c2.
    const settled = mover.role === undefined && holdsOwnPiece(position, mover.from);
    if (fitting.length > 0 || settled) return fitting;
  }
  return [...new Set(movers.flatMap((mover) => movesOfMover(position, mover, to)))];
}

function diagnose(position: Position, { movers, to }: PieceMoveSyntax): MoveProblem {
  const mover = movers.find(({ exactCase }) => exactCase) ?? movers[0];
  const { role, from } = mover;
  if (from !== NO_CELL) {
    if (
      holdsOwnPiece(position, from) &&
      !movers.some((other) => fitsMover(position, from, other))
    ) {
      return { reason: 'wrong-piece', cells: [from], from, to, role };
    }
    return { ...whyIllegal(position, from, to), from, to };
  }
  const pieces = position.tables.cells.filter(
    (cell) => holdsOwnPiece(position, cell) && fitsMover(position, cell, mover),
  );
  const problems = pieces
    .filter((from) => pieces.length === 1 || fitsPattern(position, from, to))
    .map((from) => ({ ...whyIllegal(position, from, to), from, to }));
  // The piece that came closest to moving is the likeliest to be meant.
  const closest = problems.find(({ reason }) => reason === 'king-in-check') ?? problems[0];
  return closest ?? { reason: 'no-such-move', cells: [to], to, role };
}

function resolvePieceMove(position: Position, text: string, syntax: PieceMoveSyntax): MoveCode {
  const fitting = findFitting(position, syntax);
  if (fitting.length === 0) throw illegalMove(position, text, diagnose(position, syntax));

  const { to, promotion } = syntax;
  const chosen = promotion
    ? fitting.filter((move) => promotionOf(move) === encodeRole(promotion))
    : fitting;
  if (chosen.length === 0) {
    throw illegalMove(position, text, {
      reason: 'bad-promotion',
      cells: [to],
      from: fromOf(fitting[0]),
      to,
      role: promotion,
    });
  }
  if (chosen.length === 1) return chosen[0];
  const origins = [...new Set(chosen.map(fromOf))];
  throw unclearMove(
    position,
    text,
    origins.length > 1 ? 'ambiguous-move' : 'missing-promotion',
    chosen,
    origins,
  );
}

function resolveCastling(position: Position, text: string, name: string): MoveCode {
  const castling = position.tables.castlings.find(
    ({ side, written }) => side === position.turn && written === name,
  );
  if (!castling) throw illegalMove(position, text, { reason: 'no-castling-right', cells: [] });
  const { king: from, kingTo: to } = castling;
  const move = makeMove(from, to, CASTLING);
  if (isLegal(position, move)) return move;
  throw illegalMove(position, text, {
    ...whyNoCastling(position, castling),
    from,
    to,
    role: 'king',
  });
}

/** The one legal move that a text means, in coordinate form, written form or as people type. */
export function parseMove(position: Position, text: string): MoveCode {
  const syntax = typeof text === 'string' ? readMoveSyntax(position.variant, text) : undefined;
  if (!syntax) throw unreadableMove(position.variant, text);
  return 'castling' in syntax
    ? resolveCastling(position, text, syntax.castling)
    : resolvePieceMove(position, text, syntax);
}
