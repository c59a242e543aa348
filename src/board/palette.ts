import type { Line, Target, Wash } from './model/view-model.ts';

/** The same in both themes and all views, since they are always seen against the cells. */
export const MARK_COLOURS: Readonly<
  Record<Target['tone'] | Wash | Line['kind'] | 'selected' | 'hover' | 'covered' | 'beacon', string>
> = {
  move: '#12804a',
  covered: '#c2410c',
  preview: '#7c3aed',
  premove: '#2456d6',
  selected: '#22b36b',
  hover: '#2f8cff',
  'last-move': '#ffc529',
  pending: '#2456d6',
  check: '#e5202e',
  attack: '#e5202e',
  defence: '#2456d6',
  path: '#12804a',
  beacon: '#ff9d00',
  hint: '#2f8cff',
  goal: '#f5b81c',
  error: '#e5202e',
  green: '#15934f',
  red: '#d92632',
  blue: '#2468e0',
  yellow: '#e99a00',
};

export interface CellColours {
  readonly light: string;
  readonly dark: string;
}

export const CELL_COLOURS: CellColours = { light: '#eceeea', dark: '#9fb6c2' };

/** A hue for each of the unicorn's classes, in the two shades that are the bishop's. */
export const CLASS_COLOURS: readonly CellColours[] = [
  { light: '#f6e6cf', dark: '#d5b086' },
  { light: '#dbe9f7', dark: '#8fb2d6' },
  { light: '#dcefdf', dark: '#93bfa2' },
  { light: '#f1e0ef', dark: '#c3a0c4' },
];

/** The colours above as custom properties, such as `--mark-move` and `--cell-dark`. */
export const PALETTE_STYLE: Readonly<Record<string, string>> = Object.fromEntries([
  ...Object.entries(MARK_COLOURS).map(([name, colour]) => [`--mark-${name}`, colour]),
  ...Object.entries(CELL_COLOURS).map(([shade, colour]) => [`--cell-${shade}`, colour]),
]);
