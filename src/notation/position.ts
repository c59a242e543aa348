import { Position } from '../rules/position.ts';
import {
  findSetupProblem,
  type Setup,
  type SetupFault,
  type SetupProblem,
} from '../rules/setup.ts';
import type { Variant } from '../rules/variant.ts';
import { writeCell } from './cells.ts';
import { TriagonalError } from './error.ts';
import { parseFen, writeFen } from './fen.ts';

function describeFault(
  { variant }: Setup,
  reason: SetupFault,
  side: string,
  cells: readonly string[],
): string {
  const list = cells.join(', ');
  switch (reason) {
    case 'foreign-piece':
      return `the piece on ${cells[0]} does not exist in ${variant.name}`;
    case 'king-count':
      return `${side} needs one king, but has ${cells.length === 0 ? 'none' : `${cells.length} (${list})`}`;
    case 'pawn-on-promotion-cell':
      return `${side} has a pawn on its promotion cell ${cells[0]}`;
    case 'opponent-in-check':
      return `${side} is in check from ${list}, but is not to move`;
    case 'castling-without-pieces':
      return `${side} has a castling right without its king on ${cells[0]} and its rook on ${cells[1]}`;
    case 'en-passant-unexplained':
      return `no double step explains the en passant cell ${list}`;
  }
}

function problemError(setup: Setup, problem: SetupProblem): TriagonalError {
  const { reason, side } = problem;
  const cells = problem.cells.map((cell) => writeCell(setup.variant, cell));
  const cause = describeFault(setup, reason, side === 'white' ? 'White' : 'Black', cells);
  return new TriagonalError('illegal-position', `Illegal position: ${cause}`, {
    reason,
    side,
    cells,
  });
}

/** The error that says why a setup is not a legal position, if it is not. */
export function setupError(setup: Setup): TriagonalError | undefined {
  const problem = findSetupProblem(setup);
  return problem && problemError(setup, problem);
}

/** Throws unless the setup is a legal position. */
export function positionOf(setup: Setup): Position {
  const position = Position.fromSetup(setup);
  if (position instanceof Position) return position;
  throw problemError(setup, position);
}

// Reading a file of many games starts from the same position each time.
const startSetups = new WeakMap<Variant, Setup>();
const spareStarts = new WeakMap<Variant, Position>();

function startSetup(variant: Variant): Setup {
  const setup = startSetups.get(variant) ?? parseFen(variant, variant.start);
  startSetups.set(variant, setup);
  return setup;
}

/** A legal position from a position string; the start if none is given. */
export function parsePosition(variant: Variant, fen: string = variant.start): Position {
  if (fen !== variant.start) return positionOf(parseFen(variant, fen));
  const spare = spareStarts.get(variant);
  spareStarts.delete(variant);
  return spare ?? positionOf(startSetup(variant));
}

/** Gives back what `parsePosition` made of `fen`: taking its moves back is quicker than a new one. */
export function releasePosition(position: Position, fen = position.variant.start): void {
  if (fen !== position.variant.start) return;
  while (position.ply > 0) position.unmake();
  spareStarts.set(position.variant, position);
}

export function writePosition(position: Position): string {
  return writeFen(position.toSetup());
}
