import type { ReactNode } from 'react';
import type { Piece } from '../../rules/piece.ts';
import { PieceImage } from '../host/widgets.tsx';
import type { CellMarks } from '../model/view-model.ts';
import { CoverTag, marksAbove, marksBelow, targetColour } from '../plane/marks.tsx';
import styles from './Cell.module.css';

export interface Face {
  readonly piece?: Piece;
  readonly marks?: CellMarks;
  readonly above?: Piece;
  readonly below?: Piece;
}

function layer(className: string, shapes: ReactNode): ReactNode {
  return (
    shapes && (
      <svg className={className} viewBox="0 0 100 100" aria-hidden="true">
        {shapes}
      </svg>
    )
  );
}

/** What stands and is drawn on a cell, on the board and in the legend. */
export function CellFace({ piece, marks = {}, above, below }: Face): ReactNode {
  const { target, promotion, emphasis, captured } = marks;
  const coverer = marks.escape?.by;
  return (
    <>
      {promotion && <i className={styles.finish} data-promotes={promotion} />}
      {emphasis === 'beacon' && <b className={styles.beacon} />}
      {layer(styles.below, marksBelow(marks))}
      {/* Plain CSS, which is cheaper than SVG: a queen has dozens. */}
      {target?.capture === false && (
        <i
          className={target.covered ? styles.diamond : styles.dot}
          style={{ color: targetColour(target) }}
        />
      )}
      {piece && <PieceImage piece={piece} className={styles.figure} data-figure={emphasis ?? ''} />}
      {above && <PieceImage piece={above} className={styles.neighbour} data-neighbour="above" />}
      {below && <PieceImage piece={below} className={styles.neighbour} data-neighbour="below" />}
      {layer(styles.above, marksAbove(marks))}
      {layer(styles.tag, coverer && <CoverTag role={coverer.role} transform="translate(77 79)" />)}
      {captured && !coverer && (
        <span className={styles.captured} data-captured>
          <PieceImage piece={captured} />
        </span>
      )}
    </>
  );
}
