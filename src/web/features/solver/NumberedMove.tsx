import type { ReactNode } from 'react';
import { parseVariant } from '../../../notation/variant-id.ts';
import type { Problem } from '../../../solver/problem/problem.ts';
import type { PrintedMove } from '../../../solver/problem/sheet.ts';
import { WrittenMove } from '../../shared/board/WrittenMove.tsx';

interface NumberedMoveProps {
  readonly part: Problem;
  readonly printed: PrintedMove;
}

/** A move of a solution between its number and its mark, in the notation that the user prefers. */
export function NumberedMove({ part, printed: { move, text } }: NumberedMoveProps): ReactNode {
  const [number, mark] = text.split(move.san);
  return (
    <>
      {number}
      <WrittenMove move={move} variant={parseVariant(part.variant)} />
      {mark}
    </>
  );
}
