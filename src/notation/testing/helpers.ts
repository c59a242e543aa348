import type { VariantId } from '../../rules/variant.ts';
import { VARIANTS } from '../../variants/built-in.ts';
import { parseCell } from '../cells.ts';
import { TriagonalError } from '../error.ts';
import { parseFen, writeFen } from '../fen.ts';
import { parsePiece } from '../letters.ts';

/** A position string from pieces such as `KAa1 kEe5`, followed by its other fields. */
export function fenOf(id: VariantId, pieces: string, fields = 'w - - 0 1'): string {
  const variant = VARIANTS[id];
  const placed = pieces
    .split(' ')
    .map((text) => [parseCell(variant, text.slice(1)), parsePiece(text[0])]);
  const [placement] = writeFen({
    ...parseFen(variant, variant.start),
    pieces: new Map(placed),
  }).split(' ');
  return `${placement} ${fields}`;
}

/** The coded error that an action must throw. */
export function refusalOf(action: () => unknown): TriagonalError {
  try {
    action();
  } catch (error) {
    if (error instanceof TriagonalError) return error;
    throw error;
  }
  throw new Error('Nothing was refused');
}
