import type { Role } from '../rules/piece.ts';

/** A piece as SVG path data in a box of 100 by 100. */
export interface PieceShape {
  /** Outlined shapes in the piece's colour, back to front. */
  readonly body: readonly string[];
  /** Lines engraved in the body. */
  readonly lines: string;
  /** Filled in the colour of the engraving. */
  readonly inlay?: string;
  /** An outlined shape in gold, which marks the two pieces that flat chess lacks. */
  readonly gilding?: string;
}

function disc(x: number, y: number, radius: number): string {
  const halfTurn = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${halfTurn} ${2 * radius} 0${halfTurn} ${-2 * radius} 0z`;
}

/** A bar with round ends, centred on the piece's axis. */
function collar(top: number, width: number, height: number): string {
  const end = `a${height / 2} ${height / 2} 0 0 1 0`;
  const straight = width - height;
  return `M${50 - straight / 2} ${top}h${straight}${end} ${height}h${-straight}${end} ${-height}z`;
}

function plinth(width: number): string {
  return `M${50 - width / 2} 91v-4q0-8 8-8h${width - 16}q8 0 8 8v4z`;
}

export const PIECE_SHAPES: Readonly<Record<Role, PieceShape>> = {
  pawn: {
    body: [
      'M42 52c0 12-3 20-10 28h36c-7-8-10-16-10-28z',
      disc(50, 33, 13),
      collar(45, 32, 9),
      plinth(50),
    ],
    lines: 'M35 80h30M43 54h14',
  },
  rook: {
    body: ['M34 38l-4 42h40l-4-42z', 'M24 14h12v9h8v-9h12v9h8v-9h12v19l-9 8H33l-9-8z', plinth(60)],
    lines: 'M32 80h36M36 40h28M34 70h32',
  },
  bishop: {
    body: [
      'M41 64c0 6-3 12-10 16h38c-7-4-10-10-10-16z',
      'M50 18c12 8 21 18 21 29 0 7-4 12-9 15H38c-5-3-9-8-9-15 0-11 9-21 21-29z',
      disc(50, 13, 5.5),
      collar(60, 38, 9),
      plinth(58),
    ],
    lines: 'M33 80h34M40 61h20M59 32L48 47',
  },
  knight: {
    body: [
      'M30 80c0-14 15-20 18-35-4 4-9 6-14 7-3 3-5 7-9 8-6 1-12-4-12-9 0-4 7-12 10-19 2-5 6-8 10-11l1-11 10 8c25 0 38 22 33 62z',
      plinth(60),
    ],
    lines: 'M33 80h39M53 27c11 6 16 21 15 43',
    inlay: disc(34, 34, 3.2),
  },
  unicorn: {
    body: [
      'M70 80c0-10-12-13-16-26 4 3 9 4 13 5 3 3 5 6 9 7 6 1 11-4 10-9-1-4-8-9-12-14-4-7-11-12-19-13l-9-12-3 12c-8-3-16-2-22 2 4 1 7 3 8 6-7 1-13 6-16 12 4-1 8-1 11 1-6 4-9 10-10 17 3-2 6-3 10-3-1 5-1 10 1 15z',
      plinth(60),
    ],
    lines: 'M28 80h39M43 41c-7 7-10 17-9 29',
    inlay: disc(63, 44, 3.2),
    gilding: 'M54 28L89 4 72 40z',
  },
  duke: {
    body: [
      'M43 66c0 6-4 11-11 14h36c-7-3-11-8-11-14z',
      'M50 8c8 6 18 8 29 8v22c0 17-12 29-29 36-17-7-29-19-29-36V16c11 0 21-2 29-8z',
      plinth(58),
    ],
    lines: 'M33 80h34',
    gilding: 'M50 19l4 12 9-4-4 9 12 4-12 4 4 9-9-4-4 13-4-13-9 4 4-9-12-4 12-4-4-9 9 4z',
  },
  queen: {
    body: [
      'M28 80l1-12-17-38 19 19-1-30 13 26 7-31 7 31 13-26-1 30 19-19-17 38 1 12z',
      disc(12, 28, 5) + disc(30, 17, 5) + disc(50, 12, 5) + disc(70, 17, 5) + disc(88, 28, 5),
      plinth(60),
    ],
    lines: 'M32 80h36M33 67q17-6 34 0',
  },
  king: {
    body: [
      'M46 5h8v7h8v8h-8v16h-8V20h-8v-8h8z',
      'M28 80V69C18 62 12 55 12 46c0-9 8-15 17-15 9 0 16 4 21 11 5-7 12-11 21-11 9 0 17 6 17 15 0 9-6 16-16 23v11z',
      'M50 28c6 0 9 5 9 10 0 7-6 14-9 24-3-10-9-17-9-24 0-5 3-10 9-10z',
      plinth(60),
    ],
    lines: 'M32 80h36M32 68q18-6 36 0M42 41c2 7 6 13 8 21 2-8 6-14 8-21',
  },
};
