import type { Piece } from '../../rules/piece.ts';
import type { CellMarks } from './view-model.ts';

/** The small piece at a cell's corner: one that keeps a king away, or else the one just taken there. */
export function asideOf({
  escape: way,
  captured,
}: CellMarks): { piece: Piece; kind: 'covering' | 'captured' } | undefined {
  if (way?.by) return { piece: way.by, kind: 'covering' };
  return captured && { piece: captured, kind: 'captured' };
}
