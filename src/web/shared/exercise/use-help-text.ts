import type { Exercise } from '../../../exercise/exercise.ts';
import { cellCoordinates, displayCell, displayMove } from '../../../notation/cells.ts';
import { describeError } from '../../kit/errors/describe-error.ts';
import { sliceName } from '../board/wording.ts';
import { useExerciseText } from './texts/en.ts';

/** What any exercise says in the same way: its hint, or why its judge failed. */
export function useHelpText({ hinted, start, phase, error }: Exercise): string | undefined {
  const t = useExerciseText();
  if (phase === 'failed') return describeError(error);
  if (!hinted) return undefined;
  const { move, stage } = hinted;
  const { variant } = start;
  return t(`hinted.${stage}`, {
    role: t(`common.role.${move.piece}`),
    cell: displayCell(move.from),
    level: sliceName(variant, 'level', cellCoordinates(variant, move.to).level),
    move: displayMove(move.san),
  });
}
