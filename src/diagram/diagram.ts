import { countMen } from '../game/men.ts';
import {
  checkArgument,
  listOf,
  OBJECT,
  readOptions,
  SNAPSHOT,
  TEXT,
} from '../notation/arguments.ts';
import { cellCoordinates } from '../notation/cells.ts';
import { TriagonalError } from '../notation/error.ts';
import { parseSide } from '../notation/side.ts';
import { coordinatesOf } from '../rules/cell.ts';
import type { Piece, Side } from '../rules/piece.ts';
import { tablesOf } from '../rules/tables.ts';
import { isDark, type Variant } from '../rules/variant.ts';
import { drawFoot, drawTitle } from './captions.ts';
import { BLACK_AND_WHITE, type Brush, COLOUR, type Inks, PAPER } from './inks.ts';
import { CELL, type DiagramLayout, type Label, layOutFlat, layOutStack } from './layout.ts';
import { pieceMarkup } from './pieces.ts';
import { element, textElement } from './xml.ts';

export const DIAGRAM_VIEWS = ['flat', 'stack'] as const;

/** What is asked of a `Snapshot`. The class itself would not match across the package's entries. */
export interface DiagramPosition {
  readonly variant: Variant;
  readonly turn: Side;
  readonly pieces: ReadonlyMap<string, Piece>;
  fen(): string;
  king(side: Side): string | undefined;
  checkers(): string[];
}

/** An arrow, or without `to` a ring. Green, unless a brush is given. */
export interface DiagramShape {
  readonly from: string;
  readonly to?: string;
  readonly brush?: Brush;
}

export interface DiagramOptions {
  /** The levels side by side, which is the default, or one above another as books print them. */
  readonly view?: 'flat' | 'stack';
  /** Pure black and white, with the dark cells hatched. */
  readonly monochrome?: boolean;
  /** The side at the bottom of each level. White unless given. */
  readonly orientation?: Side;
  /** Cells to tint and join with an arrow. */
  readonly lastMove?: { readonly from: string; readonly to: string };
  readonly shapes?: readonly DiagramShape[];
  /** Whether to name files and ranks. Levels are always named. True unless given. */
  readonly coordinates?: boolean;
  /** Flat: levels in each row. Unless given, up to five levels make one row, and more make two. */
  readonly columns?: number;
  /** A caption above the levels. Its first line is bold. */
  readonly title?: string;
  /** Any text, below on the left. */
  readonly stipulation?: string;
  /** Whether to count the men, below on the right. Unless given, only beside a stipulation. */
  readonly count?: boolean;
  /** Lines below the stipulation, such as twins. */
  readonly notes?: readonly string[];
}

function drawLevels(variant: Variant, layout: DiagramLayout, inks: Inks): string {
  const levels = layout.levelNames.map((_, level) => layout.levelOutline(level)).join('');
  const darkCells = tablesOf(variant)
    .cells.map(coordinatesOf)
    .filter((cell) => isDark(variant, cell))
    .map(layout.cellOutline);
  return [
    element('path', { d: levels, fill: inks.lightCell }),
    element('path', {
      d: darkCells.join(''),
      fill: inks.darkCell,
      stroke: inks.cellEdge,
      'stroke-width': 0.5,
    }),
    element('path', { d: levels, fill: 'none', stroke: inks.ink, 'stroke-width': 1.5 }),
  ].join('');
}

function drawLabels(labels: readonly Label[], style: Record<string, string | number>): string {
  return element(
    'g',
    style,
    labels.map(({ text, x, y }) => textElement('text', { x, y }, text)).join(''),
  );
}

/** An arrow runs from the middle of one cell to the edge of the piece on another. */
function drawShape(
  variant: Variant,
  layout: DiagramLayout,
  inks: Inks,
  shape: DiagramShape,
): string {
  const { brush = 'green' } = shape;
  if (!Object.hasOwn(inks.brushes, brush))
    throw new TriagonalError('invalid-argument', 'A brush is green, red, blue or yellow');
  const colour = inks.brushes[brush];
  const [from, to] = [shape.from, shape.to ?? shape.from].map((cell) =>
    layout.centre(cellCoordinates(variant, cell)),
  );
  const distance = Math.hypot(to.x - from.x, to.y - from.y);
  if (distance === 0) {
    const { x: rx, y: ry } = layout.radius;
    const ring = { cx: from.x, cy: from.y, rx, ry };
    return element('ellipse', { ...ring, fill: 'none', stroke: colour, 'stroke-width': 3 });
  }
  const length = distance - layout.radius.y * 0.8;
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return element('path', {
    d: `M0-2H${(length - 12).toFixed(1)}v-5l12 7-12 7v-5H0z`,
    transform: `translate(${from.x} ${from.y}) rotate(${degrees.toFixed(2)})`,
    fill: colour,
    stroke: PAPER,
    'stroke-width': 0.8,
  });
}

function drawTints(
  snapshot: DiagramPosition,
  layout: DiagramLayout,
  inks: Inks,
  moved: string[],
): string {
  const { tints } = inks;
  if (!tints) return '';
  const tint = (cell: string, fill: string): string =>
    element('path', {
      d: layout.cellOutline(cellCoordinates(snapshot.variant, cell)),
      fill,
      opacity: 0.6,
    });
  const king = snapshot.checkers().length > 0 ? snapshot.king(snapshot.turn) : undefined;
  return (
    moved.map((cell) => tint(cell, tints.lastMove)).join('') + (king ? tint(king, tints.check) : '')
  );
}

/** Each kind is defined once. The nearer pieces come later, and hide the farther. */
function drawPieces(
  { variant, pieces }: DiagramPosition,
  layout: DiagramLayout,
  inks: Inks,
): string[] {
  const idOf = ({ side, role }: Piece): string => {
    const { art, letter } = variant.pieces[role];
    return `${side}-${art ?? letter}${inks.idSuffix}`;
  };
  const kinds = new Map([...pieces.values()].map((piece) => [idOf(piece), piece]));
  const definitions = [...kinds].map(([id, piece]) =>
    element(
      'g',
      { id, transform: `scale(${CELL / 100})` },
      inks.recolour(pieceMarkup(piece, variant)),
    ),
  );
  const uses = [...pieces]
    .map(([cell, piece]) => ({
      'xlink:href': `#${idOf(piece)}`,
      ...layout.pieceCorner(cellCoordinates(variant, cell)),
      'data-cell': cell,
    }))
    .sort((one, other) => one.y - other.y);
  return [
    element('defs', {}, inks.definitions + definitions.join('')),
    ...uses.map((use) => element('use', use)),
  ];
}

function layOut(variant: Variant, options: DiagramOptions): DiagramLayout {
  const { view = 'flat', orientation = 'white', columns } = options;
  const side = parseSide(orientation);
  if (!DIAGRAM_VIEWS.includes(view))
    throw new TriagonalError('invalid-argument', 'The view of a diagram is "flat" or "stack"');
  return view === 'flat' ? layOutFlat(variant, side, columns) : layOutStack(variant, side);
}

function lowered(down: number, parts: readonly string[]): string {
  return element('g', { transform: `translate(0 ${down})` }, parts.filter(Boolean).join('\n'));
}

/** A position as an SVG document that needs no other file. It need not be legal. */
export function diagramSvg(snapshot: DiagramPosition, given: DiagramOptions = {}): string {
  checkArgument('The position', snapshot, SNAPSHOT);
  const options = readOptions(given, {
    title: TEXT,
    stipulation: TEXT,
    notes: listOf(TEXT),
    shapes: listOf(OBJECT),
  });
  const { variant } = snapshot;
  const {
    coordinates = true,
    lastMove,
    shapes = [],
    title = '',
    stipulation = '',
    notes = [],
  } = options;
  const inks = options.monochrome ? BLACK_AND_WHITE : COLOUR;
  const layout = layOut(variant, options);
  const { width } = layout;
  const head = drawTitle(title, width);
  const count = (options.count ?? stipulation !== '') ? `(${countMen(snapshot)})` : '';
  const foot = drawFoot(stipulation, count, notes, width);
  const height = head.height + layout.height + foot.height;
  const marks: DiagramShape[] = lastMove
    ? [{ ...lastMove, brush: 'blue' }, ...shapes]
    : [...shapes];

  const parts = [
    textElement('title', {}, title || variant.name),
    textElement('desc', {}, `${variant.id}: ${snapshot.fen()}`),
    element('rect', { width, height, fill: PAPER }),
    head.markup,
    lowered(head.height, [
      drawLevels(variant, layout, inks),
      drawLabels(layout.levelNames, { 'font-size': 17, 'font-weight': 700 }),
      coordinates ? drawLabels(layout.coordinates, { 'font-size': 12, fill: inks.faintInk }) : '',
      drawTints(snapshot, layout, inks, lastMove ? [lastMove.from, lastMove.to] : []),
      ...marks.map((shape) => drawShape(variant, layout, inks, shape)),
      ...drawPieces(snapshot, layout, inks),
    ]),
    foot.markup && lowered(head.height + layout.height, [foot.markup]),
  ];
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    // Older print and drawing programs know only this form of `href`.
    'xmlns:xlink': 'http://www.w3.org/1999/xlink',
    viewBox: `0 0 ${width} ${height}`,
    width,
    height,
    role: 'img',
    fill: inks.ink,
    'font-family': 'DejaVu Sans, Verdana, Helvetica, Arial, sans-serif',
    'text-anchor': 'middle',
  };
  return `${element('svg', root, `\n${parts.filter(Boolean).join('\n')}\n`)}\n`;
}

/** A PNG has this many pixels to the unit, which makes a cell a centimetre wide at 300 dpi. */
export const PNG_SCALE = 3;
