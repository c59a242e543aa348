export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where a slice's cells lie: their top left corner and the edge of one, in whole pixels. */
export interface Frame extends Point {
  readonly cell: number;
}

export interface Layout {
  /** One for each slice, in their order. They are thumbnails if there is an enlarged slice. */
  readonly frames: readonly Frame[];
  readonly enlarged?: Frame;
}

export interface LayoutRequest {
  readonly box: Size;
  readonly count: number;
  /** Cells along a slice's edge. */
  readonly size: number;
  /** Whether rows fill from the bottom, so that later slices lie higher. */
  readonly upwards: boolean;
}

/** The room round a slice's cells, for its name and coordinates. */
interface Margins {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

const ROOMY: Margins = { top: 30, right: 10, bottom: 26, left: 18 };
const TIGHT: Margins = { top: 21, right: 4, bottom: 15, left: 13 };
const THUMBNAIL: Margins = { top: 19, right: 4, bottom: 4, left: 4 };
/** Below this, cells need the room more than the gaps do. */
const ROOMY_FROM = 36;
const PHONE_WIDTH = 480;
const LARGEST_CELL = 104;
const WIDEST_EXTRA_GAP = 24;
const SMALLEST_CELL = 3;
const TOUCH_CELL = 32;
const THUMBNAIL_SHARE = 0.4;

interface Grid extends Size {
  readonly columns: number;
  readonly count: number;
  readonly cell: number;
  readonly margins: Margins;
}

function gridOf(
  size: number,
  count: number,
  columns: number,
  cell: number,
  margins: Margins,
): Grid {
  const width = columns * (size * cell + margins.left + margins.right);
  const height = Math.ceil(count / columns) * (size * cell + margins.top + margins.bottom);
  return { width, height, columns, count, cell, margins };
}

function largestGrid(box: Size, size: number, count: number, columns: number): Grid {
  const within = (margins: Margins): Grid => {
    const across = box.width / columns - margins.left - margins.right;
    const down = box.height / Math.ceil(count / columns) - margins.top - margins.bottom;
    const cell = Math.floor(Math.min(across / size, down / size, LARGEST_CELL));
    return gridOf(size, count, columns, Math.max(cell, SMALLEST_CELL), margins);
  };
  const roomy = within(ROOMY);
  return roomy.cell >= ROOMY_FROM && box.width > PHONE_WIDTH ? roomy : within(TIGHT);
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

/** A row that is not full is centred. */
function framesOf(grid: Grid, corner: Point, upwards: boolean): Frame[] {
  const { columns, count, cell, margins } = grid;
  const rows = Math.ceil(count / columns);
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const indent = Math.max(0, (row + 1) * columns - count) / 2;
    const x = ((index % columns) + indent) * (grid.width / columns) + margins.left;
    const y = (upwards ? rows - 1 - row : row) * (grid.height / rows) + margins.top;
    return { x: Math.round(corner.x + x), y: Math.round(corner.y + y), cell };
  });
}

function best<T>(options: readonly T[], score: (option: T) => number): T {
  return options.reduce((leader, option) => (score(option) > score(leader) ? option : leader));
}

function range(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

/** Every slice at the largest size that fits. */
export function layOutAll({ box, count, size, upwards }: LayoutRequest): Layout {
  const grids = range(1, count).map((columns) => largestGrid(box, size, count, columns));
  // Full rows are worth a slightly smaller cell.
  const packed = best(grids, ({ cell, columns }) => cell * (count % columns === 0 ? 1.08 : 1));
  const grid = spread(packed, box);
  const corner = { x: (box.width - grid.width) / 2, y: (box.height - grid.height) / 2 };
  return { frames: framesOf(grid, corner, upwards) };
}

/** One slice enlarged, with thumbnails of all beside or below it. */
export function layOutOne({ box, count, size, upwards }: LayoutRequest): Layout {
  const options = range(1, count).flatMap((columns) =>
    range(SMALLEST_CELL, LARGEST_CELL * THUMBNAIL_SHARE).flatMap((cell) => {
      const strip = gridOf(size, count, columns, cell, THUMBNAIL);
      return [true, false].map((beside) => {
        const rest = beside
          ? { ...box, width: box.width - strip.width }
          : { ...box, height: box.height - strip.height };
        return { strip, beside, main: largestGrid(rest, size, 1, 1) };
      });
    }),
  );
  const { strip, main, beside } = best(options, (option) => {
    const [large, small] = [option.main.cell, option.strip.cell];
    const fits = option.strip.width <= box.width && option.strip.height <= box.height;
    if (!fits || small > large * THUMBNAIL_SHARE) return 0;
    // Cells that a finger can hit come first.
    return Math.min(large, TOUCH_CELL) * 1e7 + large * large * small;
  });

  const left = (box.width - main.width - (beside ? strip.width : 0)) / 2;
  const top = (box.height - main.height - (beside ? 0 : strip.height)) / 2;
  const stripCorner = beside
    ? { x: left + main.width, y: (box.height - strip.height) / 2 }
    : { x: (box.width - strip.width) / 2, y: top + main.height };
  return {
    frames: framesOf(strip, stripCorner, upwards),
    enlarged: framesOf(main, { x: left, y: top }, false)[0],
  };
}

/** All slices at once, unless their cells would be smaller than `smallest`. */
export function layOutToFit(request: LayoutRequest, smallest: number): Layout {
  const all = layOutAll(request);
  return all.frames[0].cell >= smallest ? all : layOutOne(request);
}
