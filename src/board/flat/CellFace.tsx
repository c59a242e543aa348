import type { ReactNode } from 'react';
import { pieceDataUrl } from '../../diagram/pieces.ts';
import type { Piece } from '../../rules/piece.ts';
import type { CellMarks } from '../view-model.ts';
import styles from './Cell.module.css';
import { MarksAbove, MarksBelow, QuietMark } from './Marks.tsx';

export function Figure({ piece }: { readonly piece: Piece }): ReactNode {
  return (
    <img className={styles.figure} src={pieceDataUrl(piece)} alt="" draggable={false} data-figure />
  );
}

/** What stands and is drawn on a cell, on the board and in the legend. */
export function CellFace({ piece, marks }: { piece?: Piece; marks?: CellMarks }): ReactNode {
  const coverer = marks?.escape?.by;
  return (
    <>
      {marks?.promotion && <i className={styles.finish} data-promotes={marks.promotion} />}
      {marks && <MarksBelow marks={marks} />}
      {marks?.target?.capture === false && <QuietMark target={marks.target} />}
      {piece && <Figure piece={piece} />}
      {marks && <MarksAbove marks={marks} />}
      {coverer && (
        <img className={styles.coverer} src={pieceDataUrl(coverer)} alt="" draggable={false} />
      )}
    </>
  );
}
