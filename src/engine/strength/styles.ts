import { attacks } from '../../rules/attacks.ts';
import { type Cell, fileOf, levelOf, rankOf } from '../../rules/cell.ts';
import { givesCheck } from '../../rules/gives-check.ts';
import { fromOf, type MoveCode, toOf } from '../../rules/move.ts';
import { EMPTY, KING, KNIGHT, PAWN, QUEEN, roleOf } from '../../rules/piece.ts';
import { listStart, officerList } from '../../rules/placement.ts';
import type { Position } from '../../rules/position.ts';
import { kingSteps } from '../eval/terrain.ts';
import { isTriagonal } from './blind-spots.ts';

function mover({ board }: Position, move: MoveCode): number {
  return roleOf(board[fromOf(move)]);
}

function isInner({ variant: { files, ranks, levels } }: Position, cell: Cell): boolean {
  const isWithin = (at: number, size: number): boolean => Math.abs(at - (size - 1) / 2) <= size / 4;
  return (
    isWithin(fileOf(cell), files) &&
    isWithin(rankOf(cell), ranks) &&
    isWithin(levelOf(cell), levels)
  );
}

function attacksOfficer(position: Position, move: MoveCode): boolean {
  const enemies = officerList(position.turn ^ 1);
  position.make(move);
  const threatens = position.lists
    .subarray(listStart(enemies), position.listEnds[enemies])
    .some((cell) => attacks(position, toOf(move), cell));
  position.unmake();
  return threatens;
}

/** For each style, whether a move is of the kind that it favours. */
export const STYLES = {
  pawns: (position, move) => mover(position, move) === PAWN,
  leaps: (position, move) => mover(position, move) === KNIGHT,
  home: (position, move) =>
    mover(position, move) !== KING && kingSteps(toOf(move), position.king(position.turn)) <= 1,
  triagonals: (position, move) =>
    mover(position, move) !== KING && isTriagonal(fromOf(move), toOf(move)),
  trades: (position, move) => position.board[position.victimCell(move)] !== EMPTY,
  queen: (position, move) => mover(position, move) === QUEEN,
  levels: (_, move) => Math.abs(levelOf(toOf(move)) - levelOf(fromOf(move))) >= 2,
  checks: givesCheck,
  centre: (position, move) => isInner(position, toOf(move)) && !isInner(position, fromOf(move)),
  distance: (_, move) => kingSteps(fromOf(move), toOf(move)) >= 3,
  threats: attacksOfficer,
  hunt: (position, move) => kingSteps(toOf(move), position.king(position.turn ^ 1)) <= 2,
} satisfies Record<string, (position: Position, move: MoveCode) => boolean>;

export type Style = keyof typeof STYLES;
