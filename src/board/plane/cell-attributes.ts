import type { Piece } from '../../rules/piece.ts';
import { describeCell } from '../host/wording.ts';
import type { Words } from '../host/words.ts';
import type { CellMarks } from '../model/view-model.ts';

/** What a view knows of one cell. */
export interface CellState {
  readonly name: string;
  readonly piece: Piece | undefined;
  readonly marks: CellMarks | undefined;
  readonly selected: boolean;
  /** Pointed at, or above or below the cell that is. */
  readonly hover: 'cell' | 'column' | undefined;
  readonly isCursor: boolean;
  readonly draggable: boolean;
}

export function flag(on: boolean | undefined): '' | undefined {
  return on ? '' : undefined;
}

/** The same in every view, for tests and for pages that embed a board. */
export function factsOf({ name, piece, marks }: CellState): object {
  const target = marks?.target;
  return {
    'data-cell': name,
    'data-piece': piece && `${piece.side} ${piece.role}`,
    'data-target': target && (target.capture ? 'capture' : 'quiet'),
    'data-covered': flag(target?.covered),
    'data-emphasis': marks?.emphasis,
  };
}

export function semanticsOf(words: Words, cell: CellState): object {
  return {
    role: 'gridcell',
    tabIndex: cell.isCursor ? 0 : -1,
    'aria-label': describeCell(words, cell.name, cell.piece, cell.marks),
    'aria-selected': cell.selected,
  };
}
