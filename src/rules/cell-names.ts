import type { Coordinates } from './cell.ts';
import type { Notation } from './rule-file.ts';

const FILE_NAMES = [...'abcdefgh'];
const RANK_NAMES = [...'12345678'];

/** The names along each axis of the largest board. */
export const AXIS_NAMES: Readonly<Record<Notation, Record<keyof Coordinates, readonly string[]>>> =
  {
    'level-first': { file: FILE_NAMES, rank: RANK_NAMES, level: [...'ABCDEFGH'] },
    'level-last': {
      file: FILE_NAMES,
      rank: RANK_NAMES,
      level: ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII'],
    },
    flat: { file: FILE_NAMES, rank: RANK_NAMES, level: ['I'] },
  };

/** The ASCII name: `Ac3`, `e4-IV` or `e4`. */
export function nameOfCell(notation: Notation, { file, rank, level }: Coordinates): string {
  const square = FILE_NAMES[file] + RANK_NAMES[rank];
  if (notation === 'flat') return square;
  const levelName = AXIS_NAMES[notation].level[level];
  return notation === 'level-first' ? levelName + square : `${square}-${levelName}`;
}
