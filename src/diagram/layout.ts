import { TriagonalError } from '../notation/error.ts';
import type { Coordinates } from '../rules/cell.ts';
import type { Side } from '../rules/piece.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where things lie in a diagram. Corners are top left. */
export interface DiagramLayout {
  readonly width: number;
  readonly height: number;
  levelCorner(level: number): Point;
  cellCorner(cell: Coordinates): Point;
}

interface LayoutOptions {
  readonly orientation: Side;
  readonly columns: number | undefined;
  readonly titled: boolean;
}

export const CELL = 40;
const GAP = 32;
const ABOVE_LEVEL = 38;
const BELOW_LEVEL = 26;
const TITLE_HEIGHT = 40;
const MOST_IN_ONE_ROW = 5;

/** Levels run from the bottom one in reading order, whichever side looks at them. */
export function layOutDiagram(size: number, options: LayoutOptions): DiagramLayout {
  const wanted = options.columns ?? (size > MOST_IN_ONE_ROW ? Math.ceil(size / 2) : size);
  if (!Number.isInteger(wanted) || wanted < 1)
    throw new TriagonalError('invalid-argument', 'The columns are a whole number, at least 1');
  const columns = Math.min(wanted, size);
  const top = options.titled ? TITLE_HEIGHT : 0;
  const columnWidth = size * CELL + GAP;
  const rowHeight = ABOVE_LEVEL + size * CELL + BELOW_LEVEL;
  const turned = options.orientation === 'black';

  const levelCorner = (level: number): Point => ({
    x: GAP + (level % columns) * columnWidth,
    y: top + Math.floor(level / columns) * rowHeight + ABOVE_LEVEL,
  });
  return {
    width: GAP + columns * columnWidth,
    height: top + Math.ceil(size / columns) * rowHeight + 6,
    levelCorner,
    cellCorner({ file, rank, level }) {
      const { x, y } = levelCorner(level);
      return {
        x: x + (turned ? size - 1 - file : file) * CELL,
        y: y + (turned ? rank : size - 1 - rank) * CELL,
      };
    },
  };
}
