import type { Snapshot } from '../../game/snapshot.ts';
import { opposite, type Piece } from '../../rules/piece.ts';
import type { Aids } from '../props.ts';
import { neighboursOf } from './cells.ts';
import type { Target } from './view-model.ts';

/** The position as it would be were it this side's turn. */
function onTurn(snapshot: Snapshot, { side }: Piece): Snapshot {
  return snapshot.turn === side ? snapshot : snapshot.with({ turn: side });
}

/** Every cell that the piece might be able to go to after one move by its opponent. */
export function premoveCells(snapshot: Snapshot, from: string): string[] {
  const piece = snapshot.pieces.get(from);
  if (!piece) return [];
  const enemy = opposite(piece.side);
  const own = [...snapshot.pieces].filter(([, { side }]) => side === piece.side);
  const alone = snapshot.with({ pieces: own });
  const isCapturable = (cell: string): boolean =>
    snapshot.pieces.get(cell)?.role !== 'king' && snapshot.attackers(cell, enemy).length > 0;
  const covers = (cell: string): boolean => alone.attackers(cell, piece.side).includes(from);

  const recaptures = own.map(([cell]) => cell).filter((cell) => covers(cell) && isCapturable(cell));
  const pawnCaptures = neighboursOf(snapshot.variant, from).filter(
    (cell) => !alone.pieces.has(cell) && covers(cell),
  );
  const castlings =
    piece.role === 'king'
      ? onTurn(snapshot, piece)
          .legalMoves()
          .filter(({ castling }) => castling)
          .map(({ to }) => to)
      : [];
  return [...new Set([...alone.reach(from), ...recaptures, ...pawnCaptures, ...castlings])];
}

/** By cell, with the position to ask about cover. */
function destinations(snapshot: Snapshot, from: string, piece: Piece): Map<string, Snapshot> {
  const turned = onTurn(snapshot, piece);
  const legal = turned.legalMoves();
  if (legal.length === 0 && turned.error()) {
    return new Map(snapshot.reach(from).map((to) => [to, snapshot]));
  }
  // En passant lifts a second piece, which may open a line.
  return new Map(
    legal
      .filter((move) => move.from === from)
      .map((move) => [move.to, move.enPassant ? turned.after(move) : snapshot]),
  );
}

/** Where the piece on `from` can go: its legal moves, or in a position that is not legal its reach. */
export function targetsOf(
  snapshot: Snapshot,
  from: string,
  tone: Target['tone'],
  aids: Pick<Aids, 'covered' | 'promotion'>,
): Map<string, Target> {
  const piece = snapshot.pieces.get(from);
  if (!piece) return new Map();
  const cells =
    tone === 'premove'
      ? new Map(premoveCells(snapshot, from).map((to) => [to, snapshot]))
      : destinations(snapshot, from, piece);
  const couldPromote =
    aids.promotion && piece.role === 'pawn' && snapshot.promotionAt(from, piece.side) === 'ahead';

  return new Map(
    [...cells].map(([to, position]) => [
      to,
      {
        tone,
        capture: position.pieces.has(to),
        ...(piece.role === 'king' &&
          position.pieces.get(to)?.side === piece.side &&
          tone !== 'premove' && { castles: true }),
        covered: aids.covered && position.attackers(to, opposite(piece.side), from).length > 0,
        promotes: couldPromote && snapshot.promotionAt(to, piece.side) === 'here',
        endsPromotion: couldPromote && snapshot.promotionAt(to, piece.side) === 'never',
      },
    ]),
  );
}
