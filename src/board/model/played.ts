import type { Snapshot } from '../../game/snapshot.ts';
import { opposite, type Piece, type Role } from '../../rules/piece.ts';
import type { BoardProps, CellPair } from '../props.ts';

/** A move that has been made, with all that is said of it. */
export interface PlayedMove extends CellPair {
  readonly piece: Piece;
  readonly captured?: Piece;
  readonly promotion?: Role;
  readonly castles: boolean;
  readonly gives?: 'check' | 'checkmate';
}

function givenIn(after: Snapshot): PlayedMove['gives'] {
  if (after.checkers().length === 0 || after.error()) return undefined;
  return after.legalMoves().length === 0 ? 'checkmate' : 'check';
}

/** What a caller's bare pair of cells leaves out is looked up in the position before, if any. */
export function playedMove(
  given: NonNullable<BoardProps['lastMove']>,
  after: Snapshot,
  before?: Snapshot,
): PlayedMove | undefined {
  const { from, to } = given;
  const arrived = after.pieces.get(to);
  if (!arrived) return undefined;
  const found = given.piece
    ? undefined
    : before
        ?.legalMoves()
        .find(
          (it) => it.from === from && it.to === to && (it.promotion ?? it.piece) === arrived.role,
        );
  const { piece = arrived.role, captured, promotion, castling } = found ?? given;
  return {
    from,
    to,
    piece: { side: arrived.side, role: piece },
    captured: captured && { side: opposite(arrived.side), role: captured },
    promotion,
    castles: castling !== undefined,
    gives: givenIn(after),
  };
}
