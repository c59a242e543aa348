import type { Point, StackShape } from '../../diagram/stack-projection.ts';
import type { Variant } from '../../rules/variant.ts';
import { extentOf, isLarge } from '../model/cells.ts';
import type { Size } from '../state/use-box.ts';

export interface StackFit {
  readonly shape: StackShape;
  /** Of the levels' top left. */
  readonly origin: Point;
  /** More than the box's, where the stack has to scroll. */
  readonly height: number;
}

/** In ranks' depths. */
const GAP = 0.75;
const HEADROOM = 1.1;
const WIDEST_CELL = 3.3;
const LARGEST_PIECE = 1.8;
/** In cell widths. It is more than half a piece, so none hides the middle of the cell behind it. */
const SLANT = 0.38;
const DEEPEST_CELL = 0.66;
/** In pixels. */
const MARGIN = { left: 4, right: 12, bottom: 16 };
const DEPTH = { least: 7, leastOfLarge: 13, scrolling: 22, most: 44 };
/** A low stack keeps these sizes as far as it can, so that it can still be read and hit. */
const FINGER = { cellWidth: 54, piece: 27 };
/** Where it scrolls, a level is still seen with the one above and the one below. */
const LEVELS_IN_VIEW = 3;

/** The largest stack that fits a box, or one that scrolls if that would be too fine to read. */
export function fitStack(variant: Variant, box: Size): StackFit {
  const { file, rank, level } = extentOf(variant);
  const least = isLarge(variant) ? DEPTH.leastOfLarge : DEPTH.least;
  const depths = level * (rank + GAP) - GAP + HEADROOM;
  const fitting = (box.height - MARGIN.bottom) / depths;
  const withNeighbours = box.height / (LEVELS_IN_VIEW * (rank + GAP));
  const scrolling = Math.max(least, Math.min(withNeighbours, DEPTH.scrolling));
  const wanted = fitting < least ? scrolling : Math.min(fitting, DEPTH.most);
  const widths = file + rank * SLANT;
  const room = Math.max(box.width - MARGIN.left - MARGIN.right, widths);
  const cellWidth = Math.min(room / widths, Math.max(wanted * WIDEST_CELL, FINGER.cellWidth));
  const cellDepth = Math.min(wanted, cellWidth * DEEPEST_CELL);
  const piece = Math.max(cellDepth * LARGEST_PIECE, Math.min(cellDepth * 2.2, FINGER.piece));
  const needed = depths * cellDepth + MARGIN.bottom;
  const height = Math.max(box.height, Math.floor(needed));
  return {
    shape: {
      cellWidth,
      cellDepth,
      slant: cellWidth * SLANT,
      gap: cellDepth * GAP,
      pieceSize: Math.min(cellWidth * 0.95, piece),
    },
    origin: {
      x: MARGIN.left + (room - widths * cellWidth) / 2,
      y: (height - needed) / 2 + HEADROOM * cellDepth,
    },
    height,
  };
}
