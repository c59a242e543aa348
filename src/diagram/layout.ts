import { axisNames } from '../notation/cells.ts';
import { TriagonalError } from '../notation/error.ts';
import type { Coordinates } from '../rules/cell.ts';
import type { Side } from '../rules/piece.ts';
import type { Variant } from '../rules/variant.ts';
import { BOOK_STACK, type Point, StackProjection } from './stack-projection.ts';

/** A name, centred on `x`, with its baseline at `y`. */
export interface Label extends Point {
  readonly text: string;
}

/** Where things lie in the picture of a board. Outlines are SVG path data. */
export interface DiagramLayout {
  readonly width: number;
  readonly height: number;
  /** Half the width and height of a ring that fits a cell. */
  readonly radius: Point;
  readonly levelNames: readonly Label[];
  readonly coordinates: readonly Label[];
  centre(cell: Coordinates): Point;
  /** The top left of a piece's picture. */
  pieceCorner(cell: Coordinates): Point;
  cellOutline(cell: Coordinates): string;
  levelOutline(level: number): string;
}

export const CELL = 40;
export const MARGIN = 32;
const ABOVE_LEVEL = 38;
const BELOW_LEVEL = 26;
const MOST_IN_ONE_ROW = 5;

function box({ x, y }: Point, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

/** Levels run from the bottom one in reading order, whichever side looks at them. */
export function layOutFlat(variant: Variant, orientation: Side, wanted?: number): DiagramLayout {
  const { files, ranks, levels } = variant;
  if (wanted !== undefined && (!Number.isInteger(wanted) || wanted < 1))
    throw new TriagonalError('invalid-argument', 'The columns are a whole number, at least 1');
  const columns = Math.min(
    wanted ?? (levels > MOST_IN_ONE_ROW ? Math.ceil(levels / 2) : levels),
    levels,
  );
  const columnWidth = files * CELL + MARGIN;
  const rowHeight = ABOVE_LEVEL + ranks * CELL + BELOW_LEVEL;
  const turned = orientation === 'black';

  const levelCorner = (level: number): Point => ({
    x: MARGIN + (level % columns) * columnWidth,
    y: Math.floor(level / columns) * rowHeight + ABOVE_LEVEL,
  });
  const cellCorner = ({ file, rank, level }: Coordinates): Point => ({
    x: levelCorner(level).x + (turned ? files - 1 - file : file) * CELL,
    y: levelCorner(level).y + (turned ? rank : ranks - 1 - rank) * CELL,
  });
  const centre = (cell: Coordinates): Point => {
    const { x, y } = cellCorner(cell);
    return { x: x + CELL / 2, y: y + CELL / 2 };
  };
  const levelNames = axisNames(variant, 'level');
  return {
    width: MARGIN + columns * columnWidth,
    height: Math.ceil(levels / columns) * rowHeight + 6,
    radius: { x: CELL / 2 - 2, y: CELL / 2 - 2 },
    levelNames: levelNames.map((text, level) => {
      const { x, y } = levelCorner(level);
      return { text, x: x + (files * CELL) / 2, y: y - 9 };
    }),
    coordinates: levelNames.flatMap((_, level) => [
      ...axisNames(variant, 'file').map((text, file) => ({
        text,
        x: centre({ file, rank: 0, level }).x,
        y: levelCorner(level).y + ranks * CELL + 16,
      })),
      ...axisNames(variant, 'rank').map((text, rank) => ({
        text,
        x: levelCorner(level).x - 10,
        y: centre({ file: 0, rank, level }).y + 4,
      })),
    ]),
    centre,
    pieceCorner: cellCorner,
    cellOutline: (cell) => box(cellCorner(cell), CELL, CELL),
    levelOutline: (level) => box(levelCorner(level), files * CELL, ranks * CELL),
  };
}

/** Files are named once, at the foot, since the pieces of a level stand up into the gap above it. */
export function layOutStack(variant: Variant, orientation: Side): DiagramLayout {
  const { files, ranks, levels } = variant;
  const shape = { ...BOOK_STACK, pieceSize: CELL };
  const stack = new StackProjection(
    { file: files, rank: ranks, level: levels },
    shape,
    orientation,
  );
  const placed = ({ x, y }: Point): Point => ({ x: x + MARGIN, y: y + ABOVE_LEVEL });
  const outline = (path: string): string =>
    path.replace(/([\d.]+) ([\d.]+)/g, (_, x, y) => `${+x + MARGIN} ${+y + ABOVE_LEVEL}`);
  const seen = (index: number, count: number): number =>
    orientation === 'white' ? index + 0.5 : count - index - 0.5;
  const label = (text: string, at: Point, right: number, down: number): Label => ({
    text,
    ...placed({ x: at.x + right, y: at.y + down }),
  });
  const levelNames = axisNames(variant, 'level');
  return {
    width: stack.width + 2 * MARGIN,
    height: ABOVE_LEVEL + stack.height + BELOW_LEVEL + 6,
    radius: { x: shape.cellWidth / 2 - 5, y: shape.cellDepth / 2 - 1 },
    levelNames: levelNames.map((text, level) =>
      label(text, stack.point(0, ranks * 0.7, level), -44, 0),
    ),
    coordinates: [
      ...axisNames(variant, 'file').map((text, file) =>
        label(text, stack.point(seen(file, files), 0, 0), 0, 16),
      ),
      ...levelNames.flatMap((_, level) =>
        axisNames(variant, 'rank').map((text, rank) =>
          label(text, stack.point(files, seen(rank, ranks), level), 16, 6),
        ),
      ),
    ],
    centre: (cell) => placed(stack.centre(cell)),
    pieceCorner: (cell) => placed(stack.pieceBox(cell)),
    cellOutline: (cell) => outline(stack.cellOutline(cell)),
    levelOutline: (level) => outline(stack.levelOutline(level)),
  };
}
