import { memo, type ReactNode } from 'react';
import type { Piece } from '../../rules/piece.ts';
import { useWords } from '../host/host.ts';
import { type CellState, factsOf, flag, semanticsOf } from '../plane/cell-attributes.ts';
import { groundOf } from '../plane/ground.ts';
import styles from './Cell.module.css';
import { CellFace } from './CellFace.tsx';

/** A copy shows cells whose names another slice on the screen already carries. */
export type CellKind = 'playable' | 'thumbnail' | 'copy';

interface CellProps extends CellState {
  readonly dark: boolean;
  readonly kind: CellKind;
  /** Its piece is being dragged. */
  readonly lifted: boolean;
  /** The pieces that show through from the next slice and the one before. */
  readonly above: Piece | undefined;
  readonly below: Piece | undefined;
}

export const Cell = memo(function Cell(props: CellProps): ReactNode {
  const { dark, kind, piece, marks, selected } = props;
  const words = useWords();
  return (
    <div
      className={styles.cell}
      style={{ backgroundColor: groundOf(dark, marks, selected) }}
      data-hover={selected ? undefined : props.hover}
      data-small={flag(kind !== 'playable')}
      data-draggable={flag(props.draggable)}
      data-lifted={flag(props.lifted)}
      {...(kind === 'playable' && semanticsOf(words, props))}
      {...(kind !== 'copy' && factsOf(props))}
    >
      <CellFace piece={piece} marks={marks} above={props.above} below={props.below} />
    </div>
  );
});
