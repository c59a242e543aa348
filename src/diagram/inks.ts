import { element } from './xml.ts';

export type Brush = 'green' | 'red' | 'blue' | 'yellow';

/** What a diagram is drawn with. */
export interface Inks {
  /** Keeps the ids of two diagrams in one page apart. */
  readonly idSuffix: string;
  readonly ink: string;
  readonly faintInk: string;
  readonly lightCell: string;
  readonly darkCell: string;
  /** Hatching alone leaves a slanted edge ragged. */
  readonly cellEdge?: string;
  /** The tints of the last move's cells and of a king in check, where there are tints. */
  readonly tints?: { readonly lastMove: string; readonly check: string };
  readonly brushes: Readonly<Record<Brush, string>>;
  readonly definitions: string;
  recolour(pieceMarkup: string): string;
}

export const PAPER = '#fff';
const BLACK = '#000';

export const COLOUR: Inks = {
  idSuffix: '',
  ink: '#22252e',
  faintInk: '#5d6372',
  lightCell: '#eceeea',
  darkCell: '#9fb6c2',
  tints: { lastMove: '#f2d43d', check: '#e5372b' },
  brushes: { green: '#15934f', red: '#d92632', blue: '#1f6fd0', yellow: '#e99a00' },
  definitions: '',
  recolour: (markup) => markup,
};

/** Dark cells are hatched, as in books, so that no grey is left to a printer or copier. */
export const BLACK_AND_WHITE: Inks = {
  idSuffix: '-mono',
  ink: BLACK,
  faintInk: BLACK,
  lightCell: PAPER,
  darkCell: 'url(#hatching)',
  cellEdge: BLACK,
  brushes: { green: BLACK, red: BLACK, blue: BLACK, yellow: BLACK },
  definitions: element(
    'pattern',
    { id: 'hatching', width: 5, height: 5, patternUnits: 'userSpaceOnUse' },
    element('path', { d: 'M-1 1l2-2M0 5l5-5M4 6l2-2', stroke: BLACK, 'stroke-width': 0.6 }),
  ),
  recolour: (markup) =>
    markup
      .replace(/#([\da-f])[\da-f]{5}/g, (_, red) => (red < '8' ? BLACK : PAPER))
      .replace(/ \w+-opacity="[\d.]+"/g, ''),
};
