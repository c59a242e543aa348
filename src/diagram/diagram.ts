import type { Snapshot } from '../game/snapshot.ts';
import { axisNames, cellCoordinates } from '../notation/cells.ts';
import type { Piece, Side } from '../rules/piece.ts';
import { isDark, type Variant } from '../rules/variant.ts';
import { CELL, type DiagramLayout, layOutDiagram, type Point } from './layout.ts';
import { pieceMarkup } from './pieces.ts';
import { element, textElement } from './xml.ts';

export interface DiagramOptions {
  /** The side at the bottom of each level. White unless given. */
  readonly orientation?: Side;
  /** Cells to tint and join with an arrow. */
  readonly lastMove?: { readonly from: string; readonly to: string };
  /** Whether to name files and ranks. Levels are always named. True unless given. */
  readonly coordinates?: boolean;
  /** A caption above the levels. */
  readonly title?: string;
  /** Levels in each row. Unless given, up to five levels make one row, and more make two. */
  readonly columns?: number;
}

const COLOURS = {
  paper: '#ffffff',
  ink: '#22252e',
  faintInk: '#5d6372',
  lightCell: '#eceeea',
  darkCell: '#9fb6c2',
  lastMove: '#f2d43d',
  arrow: '#1f6fd0',
  check: '#e5372b',
};

const TITLE_SIZE = 20;
/** A generous guess at a letter's width, as a share of its size: SVG cannot measure text. */
const LETTER_WIDTH = 0.62;

function square({ x, y }: Point, fill: string, opacity?: number): string {
  return element('rect', { x, y, width: CELL, height: CELL, fill, opacity });
}

function drawLevel(variant: Variant, layout: DiagramLayout, level: number): string {
  const { x, y } = layout.levelCorner(level);
  const side = variant.size * CELL;
  let darkCells = '';
  for (let rank = 0; rank < variant.size; rank++) {
    for (let file = 0; file < variant.size; file++) {
      const corner = layout.cellCorner({ file, rank, level });
      if (isDark(variant, { file, rank, level }))
        darkCells += `M${corner.x} ${corner.y}h${CELL}v${CELL}h${-CELL}z`;
    }
  }
  const frame = { x, y, width: side, height: side };
  const name = { x: x + side / 2, y: y - 9, 'font-size': 17, 'font-weight': 700 };
  return [
    element('rect', { ...frame, fill: COLOURS.lightCell }),
    element('path', { d: darkCells, fill: COLOURS.darkCell }),
    element('rect', { ...frame, fill: 'none', stroke: COLOURS.ink, 'stroke-width': 1.5 }),
    textElement('text', { ...name, fill: COLOURS.ink }, axisNames(variant, 'level')[level]),
  ].join('');
}

function drawCoordinates(variant: Variant, layout: DiagramLayout, level: number): string {
  const corner = layout.levelCorner(level);
  const files = axisNames(variant, 'file').map((name, file) => {
    const x = layout.cellCorner({ file, rank: 0, level }).x + CELL / 2;
    return textElement('text', { x, y: corner.y + variant.size * CELL + 16 }, name);
  });
  const ranks = axisNames(variant, 'rank').map((name, rank) => {
    const y = layout.cellCorner({ file: 0, rank, level }).y + CELL / 2 + 4;
    return textElement('text', { x: corner.x - 10, y }, name);
  });
  return element('g', { 'font-size': 12, fill: COLOURS.faintInk }, [...files, ...ranks].join(''));
}

/** From the middle of one cell to the edge of the piece on another. */
function drawArrow(from: Point, to: Point): string {
  const length = Math.hypot(to.x - from.x, to.y - from.y) - CELL * 0.36;
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return element('path', {
    d: `M0-2H${(length - 12).toFixed(1)}v-5l12 7-12 7v-5H0z`,
    transform: `translate(${from.x + CELL / 2} ${from.y + CELL / 2}) rotate(${degrees.toFixed(2)})`,
    fill: COLOURS.arrow,
    opacity: 0.75,
  });
}

function pieceId({ side, role }: Piece): string {
  return `${side}-${role}`;
}

function definePieces(pieces: Iterable<Piece>): string {
  const kinds = new Map([...pieces].map((piece) => [pieceId(piece), piece]));
  const definitions = [...kinds].map(([id, piece]) =>
    element('g', { id, transform: `scale(${CELL / 100})` }, pieceMarkup(piece)),
  );
  return element('defs', {}, definitions.join(''));
}

function drawTitle(title: string, width: number): string {
  const fittingSize = Math.floor((width - CELL) / (title.length * LETTER_WIDTH));
  const size = Math.max(6, Math.min(TITLE_SIZE, fittingSize));
  const style = { 'font-size': size, 'font-weight': 600, fill: COLOURS.ink };
  return textElement('text', { x: width / 2, y: 34, ...style }, title);
}

/** A position as an SVG document that needs no other file. It need not be legal. */
export function drawDiagram(snapshot: Snapshot, options: DiagramOptions = {}): string {
  const { variant, pieces } = snapshot;
  const { orientation = 'white', coordinates = true, lastMove, title, columns } = options;
  const layout = layOutDiagram(variant.size, { orientation, columns, titled: Boolean(title) });
  const { width, height } = layout;
  const cornerOf = (cell: string): Point => layout.cellCorner(cellCoordinates(variant, cell));
  const levels = Array.from({ length: variant.size }, (_, level) => level);
  const moved = lastMove ? [cornerOf(lastMove.from), cornerOf(lastMove.to)] : [];
  const checkedKing = snapshot.checkers().length > 0 ? snapshot.king(snapshot.turn) : undefined;

  const parts = [
    textElement('title', {}, title || variant.name),
    textElement('desc', {}, `${variant.id}: ${snapshot.fen()}`),
    definePieces(pieces.values()),
    element('rect', { width, height, fill: COLOURS.paper }),
    title ? drawTitle(title, width) : '',
    ...levels.map((level) => drawLevel(variant, layout, level)),
    ...(coordinates ? levels.map((level) => drawCoordinates(variant, layout, level)) : []),
    ...moved.map((corner) => square(corner, COLOURS.lastMove, 0.6)),
    checkedKing ? square(cornerOf(checkedKing), COLOURS.check, 0.65) : '',
    lastMove ? drawArrow(moved[0], moved[1]) : '',
    ...[...pieces].map(([cell, piece]) =>
      element('use', { 'xlink:href': `#${pieceId(piece)}`, ...cornerOf(cell), 'data-cell': cell }),
    ),
  ];
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    // Older print and drawing programs know only this form of `href`.
    'xmlns:xlink': 'http://www.w3.org/1999/xlink',
    viewBox: `0 0 ${width} ${height}`,
    width,
    height,
    role: 'img',
    'font-family': 'system-ui, Helvetica, Arial, sans-serif',
    'text-anchor': 'middle',
  };
  return `${element('svg', root, `\n${parts.filter(Boolean).join('\n')}\n`)}\n`;
}
