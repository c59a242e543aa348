import { parseCell } from '../../notation/cells.ts';
import { writeFen } from '../../notation/fen.ts';
import { parsePiece } from '../../notation/letters.ts';
import { VARIANTS } from '../../variants/built-in.ts';
import { NO_CELL } from '../cell.ts';

/** A position string from pieces such as `KAa1 kEe5 qCc3` (lower case is Black) and the fields after the placement. */
export function arrange(id, pieces, fields = 'w - - 0 1') {
  const variant = VARIANTS[id];
  const placed = pieces
    .split(' ')
    .map((text) => [parseCell(variant, text.slice(1)), parsePiece(text[0])]);
  const setup = {
    variant,
    pieces: new Map(placed),
    turn: 'white',
    castlingRights: 0,
    enPassant: NO_CELL,
  };
  return `${writeFen(setup).split(' ')[0]} ${fields}`;
}
