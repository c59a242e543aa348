import type { Snapshot } from '../../game/snapshot.ts';
import { axisNames, cellName } from '../../notation/cells.ts';
import { pieceLetter } from '../../notation/letters.ts';
import type { Box, Coordinates } from '../../rules/cell.ts';
import type { Side } from '../../rules/piece.ts';
import { isDark } from '../../rules/variant.ts';

export interface Screen {
  readonly columns: number;
  readonly rows: number;
  readonly color: boolean;
}

export interface BoardView {
  readonly snapshot: Snapshot;
  readonly orientation: Side;
  readonly lastMove?: { readonly from: string; readonly to: string };
  readonly targets?: readonly string[];
}

interface Layout {
  readonly cellWidth: number;
  readonly levelsAcross: number;
  readonly gap: number;
}

const RANK_LABEL_WIDTH = 2;
/** Beside its ranks, a level has a heading and a line of files. */
const LABEL_LINES = 2;
/** Below the board: the last moves, the state of the game and the prompt. */
const RESERVED_LINES = 4;

// From the 256-colour palette; all are mid tones, on which white and black letters both show.
const BACKGROUNDS = { light: 137, dark: 94, lastMove: 65, target: 31, check: 160 };
const FOREGROUNDS = { white: 231, black: 16 };

/** One row of levels if the terminal is wide enough, else the largest cells that let all fit. */
function chooseLayout({ files, ranks, levels }: Box, { columns, rows }: Screen): Layout {
  const [wide, medium, narrow] = [3, 2, 1].map((cellWidth): Layout => {
    const gap = cellWidth === 1 ? 1 : 2;
    const room = Math.floor((columns - RANK_LABEL_WIDTH + gap) / (files * cellWidth + gap));
    const bands = Math.ceil(levels / Math.max(1, room));
    return { cellWidth, gap, levelsAcross: Math.ceil(levels / bands) };
  });
  const fitsHeight = ({ levelsAcross }: Layout): boolean =>
    Math.ceil(levels / levelsAcross) * (ranks + LABEL_LINES) + RESERVED_LINES <= rows;
  return (
    [wide, medium].find(({ levelsAcross }) => levelsAcross === levels) ??
    [wide, medium, narrow].find(fitsHeight) ??
    narrow
  );
}

function centre(text: string, width: number): string {
  return text.padStart(Math.floor((width + text.length) / 2)).padEnd(width);
}

function cellPainter(view: BoardView, width: number, color: boolean): (at: Coordinates) => string {
  const { snapshot, lastMove, targets = [] } = view;
  const checked = snapshot.checkers().length > 0 ? snapshot.king(snapshot.turn) : undefined;
  const backgroundOf = (name: string, at: Coordinates): number => {
    if (targets.includes(name)) return BACKGROUNDS.target;
    if (name === checked) return BACKGROUNDS.check;
    if (name === lastMove?.from || name === lastMove?.to) return BACKGROUNDS.lastMove;
    return isDark(snapshot.variant, at) ? BACKGROUNDS.dark : BACKGROUNDS.light;
  };
  return (at) => {
    const name = cellName(snapshot.variant, at);
    const piece = snapshot.pieces.get(name);
    const blank = color ? ' ' : '.';
    const symbol = piece
      ? pieceLetter(snapshot.variant, piece)
      : targets.includes(name)
        ? '*'
        : blank;
    if (!color) return centre(symbol, width);
    const foreground = FOREGROUNDS[piece?.side ?? 'white'];
    return `\x1b[1;38;5;${foreground};48;5;${backgroundOf(name, at)}m${centre(symbol, width)}\x1b[0m`;
  };
}

/** The levels side by side, lowest first. White's pieces are capitals. */
export function drawBoard(view: BoardView, screen: Screen): string {
  const { variant } = view.snapshot;
  const { cellWidth, levelsAcross, gap } = chooseLayout(variant, screen);
  const paint = cellPainter(view, cellWidth, screen.color);
  const ascending = (length: number): number[] => Array.from({ length }, (_, index) => index);
  const files = ascending(variant.files);
  const ranks = ascending(variant.ranks);
  (view.orientation === 'white' ? ranks : files).reverse();
  const fileNames = axisNames(variant, 'file');
  const fileLabels = files.map((file) => centre(fileNames[file], cellWidth)).join('');

  const lines: string[] = [];
  for (let first = 0; first < variant.levels; first += levelsAcross) {
    const levels = ascending(variant.levels).slice(first, first + levelsAcross);
    const addLine = (label: string, part: (level: number) => string): void => {
      lines.push(label.padEnd(RANK_LABEL_WIDTH) + levels.map(part).join(' '.repeat(gap)));
    };
    addLine('', (level) => centre(axisNames(variant, 'level')[level], fileLabels.length));
    for (const rank of ranks) {
      addLine(axisNames(variant, 'rank')[rank], (level) =>
        files.map((file) => paint({ file, rank, level })).join(''),
      );
    }
    addLine('', () => fileLabels);
  }
  return lines.map((line) => line.trimEnd()).join('\n');
}
