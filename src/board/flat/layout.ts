import type { Point } from '../../diagram/stack-projection.ts';
import type { Size } from '../state/use-box.ts';

/** Where a slice's cells lie: their top left corner and the edge of one, in whole pixels. */
export interface Frame extends Point {
  readonly cell: number;
  /** In a column of slices the name stands beside each, since height is scarce. */
  readonly heading: 'above' | 'left' | 'right';
}

export interface Layout {
  /** One for each slice, in their order. They are thumbnails if there is an enlarged slice. */
  readonly frames: readonly Frame[];
  readonly enlarged?: Frame;
  /** For an earlier and a later slice, where there is room for them next to the enlarged one. */
  readonly near?: readonly [Frame, Frame];
}

export interface LayoutRequest {
  readonly box: Size;
  readonly count: number;
  /** The cells of a slice. */
  readonly across: number;
  readonly down: number;
  /** Whether rows fill from the bottom, so that later slices lie higher. */
  readonly upwards: boolean;
  /** A large board fits in no single line, so its slices may wrap. */
  readonly large: boolean;
}

/** The room round a slice's cells, for its name and coordinates. */
interface Margins extends Pick<Frame, 'heading'> {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

const ROOMY: Margins = { top: 30, right: 10, bottom: 26, left: 18, heading: 'above' };
const TIGHT: Margins = { top: 21, right: 4, bottom: 15, left: 13, heading: 'above' };
const COLUMN: Margins = { top: 2, right: 4, bottom: 15, left: 40, heading: 'left' };
const THUMBNAIL: Margins = { top: 19, right: 4, bottom: 4, left: 4, heading: 'above' };
const THUMBNAIL_COLUMN: Margins = { top: 4, right: 24, bottom: 3, left: 5, heading: 'right' };
const CROWDED_COLUMN: Margins = { ...THUMBNAIL_COLUMN, top: 2, bottom: 1 };
/** Below this, cells need the room more than the gaps do. */
const ROOMY_FROM = 40;
const PHONE_WIDTH = 600;
const LARGEST_CELL = 104;
const WIDEST_EXTRA_GAP = 24;
const SMALLEST_CELL = 3;
const SMALLEST_UNWRAPPED = 5;
const TOUCH_CELL = 32;
const THUMBNAIL_SHARE = 0.45;
const NEAR = { share: 0.6, smallest: 11, gap: 4 };

interface Grid extends Size {
  readonly columns: number;
  readonly count: number;
  readonly cell: number;
  readonly margins: Margins;
}

function gridOf(request: LayoutRequest, columns: number, cell: number, margins: Margins): Grid {
  const { count, across, down } = request;
  const width = columns * (across * cell + margins.left + margins.right);
  const height = Math.ceil(count / columns) * (down * cell + margins.top + margins.bottom);
  return { width, height, columns, count, cell, margins };
}

function largestGrid(request: LayoutRequest, columns: number): Grid {
  const { box, count, across, down } = request;
  const within = (margins: Margins): Grid => {
    const width = box.width / columns - margins.left - margins.right;
    const height = box.height / Math.ceil(count / columns) - margins.top - margins.bottom;
    const cell = Math.floor(Math.min(width / across, height / down, LARGEST_CELL));
    return gridOf(request, columns, Math.max(cell, SMALLEST_CELL), margins);
  };
  const roomy = within(ROOMY);
  if (roomy.cell >= ROOMY_FROM && box.width > PHONE_WIDTH) return roomy;
  const tight = within(TIGHT);
  return columns === 1 && count > 3 ? best([tight, within(COLUMN)], ({ cell }) => cell) : tight;
}

/** Some of the room that is left over goes between the slices. */
function spread(grid: Grid, box: Size): Grid {
  const { columns, count, margins, width, height } = grid;
  const rows = Math.ceil(count / columns);
  const share = (spare: number, parts: number): number =>
    Math.max(0, Math.min(Math.floor(spare / (parts + 1)), WIDEST_EXTRA_GAP));
  const [across, down] = [share(box.width - width, columns), share(box.height - height, rows)];
  return {
    ...grid,
    width: width + columns * across,
    height: height + rows * down,
    margins: { ...margins, left: margins.left + across / 2, top: margins.top + down / 2 },
  };
}

function framesOf(grid: Grid, corner: Point, upwards: boolean): Frame[] {
  const { columns, count, cell, margins } = grid;
  const rows = Math.ceil(count / columns);
  return Array.from({ length: count }, (_, index) => {
    // Thumbnails beside the enlarged slice fill column by column, so that up stays up.
    const [row, column] =
      margins.heading === 'right'
        ? [index % rows, Math.floor(index / rows)]
        : [Math.floor(index / columns), index % columns];
    const x = corner.x + column * (grid.width / columns) + margins.left;
    const y = corner.y + (upwards ? rows - 1 - row : row) * (grid.height / rows) + margins.top;
    return { x: Math.round(x), y: Math.round(y), cell, heading: margins.heading };
  });
}

function best<T>(options: readonly T[], score: (option: T) => number): T {
  return options.reduce((leader, option) => (score(option) > score(leader) ? option : leader));
}

function range(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

function layOutEvenly(request: LayoutRequest, columnCounts: readonly number[]): Layout {
  const { box, count, upwards } = request;
  const grids = columnCounts.map((columns) => largestGrid(request, columns));
  // Full rows are worth a slightly smaller cell.
  const packed = best(grids, ({ cell, columns }) => cell * (count % columns === 0 ? 1.15 : 1));
  const grid = spread(packed, box);
  const corner = { x: (box.width - grid.width) / 2, y: (box.height - grid.height) / 2 };
  return { frames: framesOf(grid, corner, upwards) };
}

/** Every slice at one size: in one row or column, unless its cells would be under `smallest`. */
export function layOutAll(request: LayoutRequest, smallest: number): Layout {
  const line = layOutEvenly(request, [1, request.count]);
  return line.frames[0].cell >= smallest ? line : layOutEvenly(request, range(1, request.count));
}

interface Arrangement {
  readonly main: Grid;
  readonly strip: Grid;
  readonly beside: boolean;
}

function arrangements(request: LayoutRequest, columns: number, beside: boolean): Arrangement[] {
  const { box, large } = request;
  const column = large ? CROWDED_COLUMN : THUMBNAIL_COLUMN;
  return range(SMALLEST_CELL, LARGEST_CELL * THUMBNAIL_SHARE).map((cell) => {
    const strip = gridOf(request, columns, cell, beside ? column : THUMBNAIL);
    const rest = beside
      ? { ...box, width: box.width - strip.width }
      : { ...box, height: box.height - strip.height };
    return { strip, beside, main: largestGrid({ ...request, box: rest, count: 1 }, 1) };
  });
}

function bestArrangement(request: LayoutRequest): Arrangement {
  const { box, count, large } = request;
  const score = ({ main, strip }: Arrangement): number => {
    const fits = strip.width <= box.width && strip.height <= box.height;
    if (!fits || strip.cell > main.cell * THUMBNAIL_SHARE) return 0;
    // Cells that a finger can hit come first. In a column, up is up.
    const worth = main.cell * strip.cell * (strip.columns === 1 ? 1.3 : 1);
    return Math.min(main.cell, TOUCH_CELL) * 1e5 + worth;
  };
  const line = best(
    [...arrangements(request, 1, true), ...arrangements(request, count, false)],
    score,
  );
  if (!large || line.strip.cell >= SMALLEST_UNWRAPPED) return line;
  const wrapped = [
    ...arrangements(request, 2, true),
    ...arrangements(request, Math.ceil(count / 2), false),
  ];
  return best([line, ...wrapped], score);
}

function nearFrames(request: LayoutRequest, main: Grid, enlarged: Frame): Layout['near'] {
  const { box, across, down, upwards } = request;
  const spare = (box.height - main.height) / 2;
  const cell = Math.floor(Math.min((spare - 2 * NEAR.gap) / down, main.cell * NEAR.share));
  if (cell < NEAR.smallest) return undefined;
  const x = Math.round(enlarged.x + (across * (main.cell - cell)) / 2);
  const frameAt = (y: number): Frame => ({ x, y: Math.round(y), cell, heading: 'left' });
  const above = frameAt(spare - NEAR.gap - down * cell);
  const below = frameAt(spare + main.height + NEAR.gap);
  return upwards ? [below, above] : [above, below];
}

/** One slice enlarged, with a line of thumbnails beside or below it. */
export function layOutOne(request: LayoutRequest): Layout {
  const { box, upwards, large } = request;
  const { strip: packed, main, beside } = bestArrangement(request);
  const strip = beside ? spread(packed, { ...box, width: packed.width }) : packed;
  const left = (box.width - main.width - (beside ? strip.width : 0)) / 2;
  const top = (box.height - main.height - (beside ? 0 : strip.height)) / 2;
  const stripCorner = beside
    ? { x: left + main.width, y: (box.height - strip.height) / 2 }
    : { x: (box.width - strip.width) / 2, y: top + main.height };
  const [enlarged] = framesOf(main, { x: left, y: top }, false);
  const near = large && beside ? nearFrames(request, main, enlarged) : undefined;
  return { frames: framesOf(strip, stripCorner, upwards), enlarged, near };
}

/** All slices at once, unless their cells would be smaller than `smallest`. */
export function layOutToFit(request: LayoutRequest, smallest: number): Layout {
  const { count, large } = request;
  const all = layOutEvenly(request, large ? range(1, count) : [1, count]);
  return all.frames[0].cell >= smallest || count === 1 ? all : layOutOne(request);
}
