import type { ReactNode } from 'react';
import { pieceDataUrl } from '../../diagram/pieces.ts';
import type { Move } from '../../game/move.ts';
import { displayMove } from '../../notation/cells.ts';
import type { Role } from '../../rules/piece.ts';
import type { Variant } from '../../rules/variant.ts';
import styles from './widgets.module.css';

export interface WrittenMoveProps {
  readonly move: Pick<Move, 'san' | 'side' | 'piece' | 'promotion' | 'castling'>;
  readonly variant: Variant;
}

/** A written move with pictures for its letters. Copied or read aloud, it keeps the letters. */
export function Figurines({ move, variant }: WrittenMoveProps): ReactNode {
  const { side, piece, promotion } = move;
  const picture = (role: Role): ReactNode => (
    <img
      className={styles.figurine}
      src={pieceDataUrl({ side, role }, variant)}
      alt={variant.pieces[role].letter}
    />
  );
  const text = displayMove(move.san);
  if (move.castling || (piece === 'pawn' && !promotion)) return text;
  const at = promotion ? text.lastIndexOf(variant.pieces[promotion].letter) : 0;
  return (
    <span className={styles.written}>
      {text.slice(0, at)}
      {picture(promotion ?? piece)}
      {text.slice(at + 1)}
    </span>
  );
}
