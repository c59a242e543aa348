import { displayCell, displayMove } from '../../../notation/cells.ts';
import type { Voice } from '../../../review/wording.ts';
import { useText } from './texts/en.ts';

/** A word joiner after each dash keeps a line from breaking inside a move or a cell. */
function unbroken(text: string): string {
  return text.replace(/[-–]/g, '$&\u2060');
}

/** For a review's sentences in the user's language. */
export function useVoice(): Voice {
  return {
    say: useText(),
    move: ({ move }) => unbroken(displayMove(move.san)),
    cell: (cell) => unbroken(displayCell(cell)),
  };
}
