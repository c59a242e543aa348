import { writeFen } from '../notation/fen.ts';
import { NO_CELL } from '../rules/cell.ts';
import { BLACK, decodePiece, KING, makePiece, WHITE } from '../rules/piece.ts';
import type { Variant } from '../rules/variant.ts';
import type { EndingFigures } from '../variants/endings.ts';
import { DRAW, ILLEGAL, isWin, movesOf } from './codes.ts';
import { gridOf, type Spot } from './grid.ts';
import type { Layout } from './layout.ts';
import { lettersOf, type Material } from './material.ts';
import type { Table } from './table.ts';

/** With White to move. `spots` are the two kings' and then the other men's. */
export function fenOf(variant: Variant, material: Material, spots: ArrayLike<Spot>): string {
  const { cells } = gridOf(variant);
  const men = [makePiece(WHITE, KING), makePiece(BLACK, KING), ...material];
  return writeFen({
    variant,
    pieces: new Map(men.map((piece, man) => [cells[spots[man]], decodePiece(piece)])),
    turn: 'white',
    castlingRights: 0,
    enPassant: NO_CELL,
    halfmoves: 0,
    moveNumber: 1,
  });
}

export function fenAt(layout: Layout, index: number): string {
  const spots = new Int32Array(layout.pieces.length);
  layout.spotsAt(index, spots);
  return fenOf(layout.variant, layout.material, spots);
}

/** By code: how many positions with White to move have it, all their symmetric images counted. */
function tallyOf({ layout: { blockSize, pairs }, codes }: Table): Float64Array {
  const entries = codes[WHITE];
  const tally = new Float64Array(ILLEGAL + 1);
  pairs.weights.forEach((weight, kingClass) => {
    const end = (kingClass + 1) * blockSize;
    for (let index = kingClass * blockSize; index < end; index++) tally[entries[index]] += weight;
  });
  return tally;
}

export function figuresOf(table: Table): EndingFigures {
  const { layout, codes } = table;
  const tally = tallyOf(table).subarray(0, ILLEGAL);
  const slowest = Math.max(
    DRAW,
    tally.findLastIndex((count, code) => count > 0 && isWin(code)),
  );
  return {
    army: lettersOf(layout.variant, layout.material, WHITE),
    legal: tally.reduce((sum, count) => sum + count),
    won: tally.reduce((sum, count, code) => (isWin(code) ? sum + count : sum), 0),
    longest: movesOf(slowest),
    hardest: slowest === DRAW ? undefined : fenAt(layout, codes[WHITE].indexOf(slowest)),
  };
}
