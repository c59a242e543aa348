import { neighboursOf } from '../../../board/model/cells.ts';
import { Snapshot } from '../../../game/snapshot.ts';
import { cellCoordinates, cellName, displayCell } from '../../../notation/cells.ts';
import type { Coordinates } from '../../../rules/cell.ts';
import { opposite, type Piece, type Side } from '../../../rules/piece.ts';
import { extent, type Variant } from '../../../rules/variant.ts';
import { relocate } from './arrangement.ts';

/** One piece among blockers, to show how it moves. */
export interface Study {
  readonly snapshot: Snapshot;
  readonly piece: Piece;
  readonly cell: string;
}

/** The levels of the five diagrams, counted from the piece's own, and any that a longer leap reaches. */
export function diagramOffsets({ snapshot: { variant }, piece, cell }: Study): number[] {
  if (variant.levels === 1) return [0];
  const { level } = cellCoordinates(variant, cell);
  const leapsFurther = variant.pieces[piece.role].leaps.flat().includes(3);
  const isOnBoard = (offset: number): boolean =>
    level + offset >= 0 && level + offset < variant.levels;
  return [3, 2, 1, 0, -1, -2, -3].filter(
    (offset) => Math.abs(offset) < 3 || (leapsFurther && isOnBoard(offset)),
  );
}

/** The middle cell, or of an even board's eight the lowest on White's left. */
function middleOf({ files, ranks, levels }: Variant): Coordinates {
  return { file: (files - 1) >> 1, rank: (ranks - 1) >> 1, level: (levels - 1) >> 1 };
}

/** In the middle, but a pawn where it shows the most: on its double step's rank, or able to promote. */
function homeOf(variant: Variant, { role, side }: Piece): string {
  const home = { ...middleOf(variant) };
  if (role !== 'pawn') return cellName(variant, home);
  home.rank = variant.doubleStepRank ?? home.rank;
  if (variant.promotionLevels.length > 0)
    home.level = Math.min(home.level, Math.max(...variant.promotionLevels));
  if (side === 'black')
    for (const axis of variant.mirror) home[axis] = extent(variant, axis) - 1 - home[axis];
  return cellName(variant, home);
}

function alone(variant: Variant, piece: Piece, cell = homeOf(variant, piece)): Study {
  const snapshot = Snapshot.empty(variant).with({ pieces: [[cell, piece]], turn: piece.side });
  return { snapshot, piece, cell };
}

function withPawns(study: Study, side: Side, cells: readonly string[]): Study {
  const pawns = cells.map((cell) => [cell, { side, role: 'pawn' }] as const);
  const { snapshot } = study;
  return { ...study, snapshot: snapshot.with({ pieces: [...snapshot.pieces, ...pawns] }) };
}

function stepsBetween(variant: Variant, from: string, to: string): number {
  const [a, b] = [from, to].map((cell) => cellCoordinates(variant, cell));
  return Math.max(
    ...(['file', 'rank', 'level'] as const).map((axis) => Math.abs(a[axis] - b[axis])),
  );
}

/** The empty neighbouring cells on which the piece could capture. */
function cellsAttacked({ snapshot, piece, cell }: Study): string[] {
  return neighboursOf(snapshot.variant, cell).filter(
    (near) => !snapshot.pieces.has(near) && snapshot.attackers(near, piece.side).includes(cell),
  );
}

/** Puts a pawn of `side` in the piece's way, close enough to cut a line short. */
export function addBlocker(study: Study, side: Side): Study {
  const { snapshot, cell } = study;
  const distance = (to: string): number => stepsBetween(snapshot.variant, cell, to);
  const free = snapshot.reach(cell).filter((to) => !snapshot.pieces.has(to));
  const nearest = free.filter((to) => distance(to) === Math.min(...free.map(distance)));
  // Friends go below and foes above, so that each is easy to find.
  const chosen = nearest.at(side === study.piece.side ? 0 : -1);
  return chosen ? withPawns(study, side, [chosen]) : study;
}

export function withoutBlockers(study: Study): Study {
  return { ...study, snapshot: study.snapshot.with({ pieces: [[study.cell, study.piece]] }) };
}

/** A piece with nothing in its way. A pawn has a foe on every cell that it attacks. */
export function loneStudy(variant: Variant, piece: Piece, cell?: string): Study {
  const study = alone(variant, piece, cell);
  return piece.role === 'pawn'
    ? withPawns(study, opposite(piece.side), cellsAttacked(study))
    : study;
}

/** Any piece but a pawn starts with a friend and a foe in its way. */
export function startStudy(variant: Variant, piece: Piece): Study {
  const study = loneStudy(variant, piece);
  return piece.role === 'pawn'
    ? study
    : addBlocker(addBlocker(study, piece.side), opposite(piece.side));
}

/** Moves the piece or a blocker anywhere, except a blocker onto the piece. */
export function movePiece(study: Study, from: string, to: string): Study {
  if (to === study.cell) return study;
  const cell = from === study.cell ? to : study.cell;
  return { ...study, cell, snapshot: relocate(study.snapshot, from, to) };
}

export function removeBlocker(study: Study, cell: string): Study {
  if (cell === study.cell) return study;
  const pieces = [...study.snapshot.pieces].filter(([at]) => at !== cell);
  return { ...study, snapshot: study.snapshot.with({ pieces }) };
}

/** How many ways a piece can set out from an open cell: lines, steps or leaps, captures included. */
export function directionCount(variant: Variant, piece: Piece): number {
  const study = alone(variant, piece);
  const reach = new Set([...study.snapshot.reach(study.cell), ...cellsAttacked(study)]);
  const distances = [...reach].map((to) => stepsBetween(variant, study.cell, to));
  return distances.filter((distance) => distance === Math.min(...distances)).length;
}

/** As shown, from the bottom level up. */
export function startingCells(variant: Variant, { side, role }: Piece): string[] {
  const order = (cell: string): number => {
    const { file, rank, level } = cellCoordinates(variant, cell);
    return (level * variant.ranks + rank) * variant.files + file;
  };
  return [...Snapshot.fromFen(variant).pieces]
    .filter(([, piece]) => piece.side === side && piece.role === role)
    .map(([cell]) => cell)
    .sort((a, b) => order(a) - order(b))
    .map(displayCell);
}
