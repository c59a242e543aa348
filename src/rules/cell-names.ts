import type { Coordinates } from './cell.ts';
import type { RuleFile } from './rule-file.ts';

type Notation = RuleFile['notation'];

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
  };

/** The ASCII name: `Ac3` or `e4-IV`. */
export function nameOfCell(notation: Notation, { file, rank, level }: Coordinates): string {
  const square = FILE_NAMES[file] + RANK_NAMES[rank];
  const levelName = AXIS_NAMES[notation].level[level];
  return notation === 'level-first' ? levelName + square : `${square}-${levelName}`;
}
