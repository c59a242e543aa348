import { positionOf } from '../../notation/position.ts';
import { coordinatesOf, NO_CELL } from '../../rules/cell.ts';
import { BLACK, opposite } from '../../rules/piece.ts';
import { cellFor } from '../../rules/tables.ts';

/** The same position as the other side would have it, without castling or en passant. */
export function withSidesSwapped(position) {
  const setup = position.toSetup();
  const pieces = [...setup.pieces].map(([cell, { side, role }]) => [
    cellFor(setup.variant, BLACK, coordinatesOf(cell)),
    { side: opposite(side), role },
  ]);
  return positionOf({
    ...setup,
    pieces: new Map(pieces),
    turn: opposite(setup.turn),
    castlingRights: 0,
    enPassant: NO_CELL,
  });
}
