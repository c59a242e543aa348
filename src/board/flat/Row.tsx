import { memo, type ReactNode } from 'react';
import type { Coordinates } from '../../rules/cell.ts';
import type { Piece } from '../../rules/piece.ts';
import { hoverOf } from '../model/cells.ts';
import type { ViewModel } from '../model/view-model.ts';
import { Cell, type CellKind } from './Cell.tsx';
import styles from './Slice.module.css';

/** What never changes of a cell. */
export interface Place {
  readonly at: Coordinates;
  readonly name: string;
  readonly dark: boolean;
  /** Its key: when another slice is enlarged, the same element keeps the focus. */
  readonly column: number;
  /** The cells that show through from the next slice and the one before. */
  readonly above?: string;
  readonly below?: string;
}

/** Each cell that is named here is given only to the row it concerns, so that the others rest. */
interface RowProps extends Pick<ViewModel, 'pieces' | 'marks' | 'selected'> {
  readonly places: readonly Place[];
  readonly kind: CellKind;
  /** The hovered cell, if its column meets this row. */
  readonly inColumn: Coordinates | undefined;
  readonly cursor: string | undefined;
  readonly dragged: string | undefined;
  readonly canDrag: (cell: string) => boolean;
}

export const Row = memo(function Row(props: RowProps): ReactNode {
  const { places, kind, pieces, marks } = props;
  // Only pieces in play show through: the unmoved ones would bury the slice's own.
  const inPlay = (cell = ''): Piece | undefined =>
    (marks.get(cell)?.emphasis ?? 'receded') === 'receded' ? undefined : pieces.get(cell);
  return (
    <div role={kind === 'playable' ? 'row' : undefined} className={styles.row}>
      {places.map(({ at, name, dark, column, above, below }) => (
        <Cell
          key={column}
          name={name}
          dark={dark}
          kind={kind}
          piece={pieces.get(name)}
          marks={marks.get(name)}
          selected={name === props.selected}
          hover={hoverOf(at, props.inColumn)}
          above={inPlay(above)}
          below={inPlay(below)}
          isCursor={name === props.cursor}
          lifted={name === props.dragged}
          draggable={props.canDrag(name)}
        />
      ))}
    </div>
  );
});
