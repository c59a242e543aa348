import { parseCell } from '../../notation/cells.ts';
import { writeFen } from '../../notation/fen.ts';
import { pieceOfLetter } from '../../notation/letters.ts';
import { parseVariant } from '../../notation/variant-id.ts';
import { NO_CELL } from '../cell.ts';

/** A position string from pieces such as `KAa1 kEe5 qCc3` (lower case is Black) and the fields after the placement. */
export function arrange(rules, pieces, fields = 'w - - 0 1') {
  const variant = parseVariant(rules);
  const placed = pieces
    .split(' ')
    .map((text) => [parseCell(variant, text.slice(1)), pieceOfLetter(variant, text[0])]);
  const setup = {
    variant,
    pieces: new Map(placed),
    turn: 'white',
    castlingRights: 0,
    enPassant: NO_CELL,
  };
  return `${writeFen(setup).split(' ')[0]} ${fields}`;
}
