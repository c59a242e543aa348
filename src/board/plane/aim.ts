import type { Point } from '../../diagram/stack-projection.ts';
import type { ViewModel } from '../model/view-model.ts';
import type { Surface } from './surface.ts';

/** In pixels: how far a finger may miss, and how much nearer one cell must be than the next. */
const REACH = 26;
const CLEAR_LEAD = 4;

export interface Aim {
  readonly cell: string | undefined;
  /** Another cell may as well have been meant, so a move to this one should be confirmed. */
  readonly unsure: boolean;
}

/** From a cell's centre, or from the nearest part of the upright piece on it. */
function distanceTo(surface: Surface, cell: string, isPiece: boolean, point: Point): number {
  const spot = surface.spotOf(cell);
  if (!spot || spot.small) return Number.POSITIVE_INFINITY;
  const top = spot.y - (isPiece ? (surface.rise ?? 0) * spot.size : 0);
  return Math.hypot(point.x - spot.x, Math.max(point.y - spot.y, top - point.y, 0));
}

/** The cell that a finger meant: the nearest playable target or own piece, else the one under it. */
export function aimOf(
  point: Point,
  surface: Surface,
  { pieces, marks }: Pick<ViewModel, 'pieces' | 'marks'>,
  canTakeUp: (cell: string) => boolean,
): Aim {
  const under = surface.cellAt(point)?.cell;
  const isTarget = (cell: string): boolean =>
    (marks.get(cell)?.target?.tone ?? 'preview') !== 'preview';
  const isWanted = (cell: string): boolean => isTarget(cell) || canTakeUp(cell);
  // Whoever taps a piece that cannot be captured wants to look at it, or to take it up.
  const isOnOtherPiece = (cell: string): boolean =>
    pieces.has(cell) && !isTarget(cell) && distanceTo(surface, cell, true, point) < 2 * CLEAR_LEAD;
  if (under && isOnOtherPiece(under)) return { cell: under, unsure: false };

  const [nearest, next] = [...new Set([...marks.keys(), ...pieces.keys()])]
    .filter(isWanted)
    .map((cell) => ({ cell, distance: distanceTo(surface, cell, pieces.has(cell), point) }))
    .filter(({ cell, distance }) => distance <= REACH || cell === under)
    .sort((a, b) => a.distance - b.distance);
  if (!nearest) return { cell: under, unsure: false };
  const isClose = next !== undefined && next.distance - nearest.distance < CLEAR_LEAD;
  const isOnAnother = under !== undefined && under !== nearest.cell && isWanted(under);
  return { cell: nearest.cell, unsure: isClose || isOnAnother };
}
