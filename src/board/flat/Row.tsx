import { memo, type ReactNode } from 'react';
import type { Coordinates } from '../../rules/cell.ts';
import type { ViewModel } from '../view-model.ts';
import { Cell, type CellKind } from './Cell.tsx';
import styles from './Slice.module.css';

/** What never changes of a cell. */
export interface Place {
  readonly at: Coordinates;
  readonly name: string;
  readonly dark: boolean;
  /** Its key: when another slice is enlarged, the same element keeps the focus. */
  readonly column: number;
}

/** Each cell that is named here is given only to the row it concerns, so that the others rest. */
interface RowProps extends Pick<ViewModel, 'pieces' | 'marks' | 'selected' | 'hovered'> {
  readonly places: readonly Place[];
  readonly kind: CellKind;
  /** The hovered cell, if its column meets this row. */
  readonly inColumn: Coordinates | undefined;
  readonly cursor: string | undefined;
  readonly dragged: string | undefined;
  readonly canDrag: (cell: string) => boolean;
}

export function isInColumn(at: Coordinates, of: Coordinates | undefined): boolean {
  return at.file === of?.file && at.rank === of.rank;
}

export const Row = memo(function Row(props: RowProps): ReactNode {
  const { places, kind, pieces, marks } = props;
  return (
    <div role={kind === 'playable' ? 'row' : undefined} className={styles.row}>
      {places.map(({ at, name, dark, column }) => (
        <Cell
          key={column}
          name={name}
          dark={dark}
          kind={kind}
          piece={pieces.get(name)}
          marks={marks.get(name)}
          selected={name === props.selected}
          hovered={name === props.hovered}
          inColumn={isInColumn(at, props.inColumn)}
          isCursor={name === props.cursor}
          lifted={name === props.dragged}
          draggable={props.canDrag(name)}
        />
      ))}
    </div>
  );
});
