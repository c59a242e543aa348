import { CELL_SPAN, type Cell } from './cell.ts';
import { type PieceCode, roleOf, sideOf } from './piece.ts';
import { randomIntegers } from './random.ts';

// A hash is two halves of 30 bits, since larger integers are boxed in browsers.
// Each table holds the low half at an even index and the high half after it.
const next = randomIntegers(1907);

function randomKeys(count: number): Int32Array {
  const keys = new Int32Array(2 * count);
  for (let index = 0; index < keys.length; index++) keys[index] = next() >>> 2;
  return keys;
}

export const PIECE_KEYS = randomKeys(16 * CELL_SPAN);
export const EN_PASSANT_KEYS = randomKeys(CELL_SPAN);
export const CASTLING_KEYS = randomKeys(256);
export const TURN_KEYS = randomKeys(2);

export function pieceKeyIndex(piece: PieceCode, cell: Cell): number {
  return 2 * ((sideOf(piece) * 8 + roleOf(piece) - 1) * CELL_SPAN + cell);
}
