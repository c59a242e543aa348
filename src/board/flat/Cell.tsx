import { memo, type ReactNode } from 'react';
import type { Piece } from '../../rules/piece.ts';
import { useLanguage } from '../../web/kit/i18n/language.ts';
import type { CellMarks } from '../view-model.ts';
import { describeCell } from '../wording.ts';
import styles from './Cell.module.css';
import { CellFace } from './CellFace.tsx';
import { groundOf } from './ground.ts';

/** A copy is the thumbnail of the enlarged slice, whose cells already carry the names. */
export type CellKind = 'playable' | 'thumbnail' | 'copy';

interface CellProps {
  readonly name: string;
  readonly dark: boolean;
  readonly kind: CellKind;
  readonly piece: Piece | undefined;
  readonly marks: CellMarks | undefined;
  readonly selected: boolean;
  readonly hovered: boolean;
  /** Above or below the hovered cell. */
  readonly inColumn: boolean;
  readonly isCursor: boolean;
  /** Its piece is being dragged. */
  readonly lifted: boolean;
  readonly draggable: boolean;
}

function flag(on: boolean | undefined): '' | undefined {
  return on ? '' : undefined;
}

export const Cell = memo(function Cell(props: CellProps): ReactNode {
  const { name, dark, kind, piece, marks, selected, hovered, inColumn, isCursor } = props;
  useLanguage();
  const target = marks?.target;
  const hover = hovered ? 'cell' : inColumn ? 'column' : undefined;
  const semantics = kind === 'playable' && {
    role: 'gridcell',
    tabIndex: isCursor ? 0 : -1,
    'aria-label': describeCell(name, piece, marks),
    'aria-selected': selected,
  };
  const facts = kind !== 'copy' && {
    'data-cell': name,
    'data-piece': piece && `${piece.side} ${piece.role}`,
    'data-target': target && (target.capture ? 'capture' : 'quiet'),
    'data-covered': flag(target?.covered),
  };
  return (
    <div
      className={styles.cell}
      style={{ background: groundOf(dark, marks, selected) }}
      data-hover={selected ? undefined : hover}
      data-small={flag(kind !== 'playable')}
      data-draggable={flag(props.draggable)}
      data-lifted={flag(props.lifted)}
      {...semantics}
      {...facts}
    >
      <CellFace piece={piece} marks={marks} />
    </div>
  );
});
