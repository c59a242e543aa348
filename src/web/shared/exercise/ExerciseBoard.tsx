import { type ReactNode, useMemo, useState } from 'react';
import type { BoardProps, Mark, Shape } from '../../../board/props.ts';
import type { Exercise } from '../../../exercise/exercise.ts';
import { opposite } from '../../../rules/piece.ts';
import { Board } from '../board/Board.tsx';
import { useKeys } from '../game/use-keys.ts';

interface ExerciseBoardProps extends Partial<BoardProps> {
  readonly exercise: Exercise;
}

/** The hint, or the wrong move and then its refutation. */
function annotationsOf(exercise: Exercise): { marks: Mark[]; shapes: Shape[] } {
  const { hinted, phase, lastMove, tried, ply, line } = exercise;
  if (hinted && ply === line.length) {
    const { from, to } = hinted.move;
    const shapes: Shape[] = hinted.stage === 'move' ? [{ from, to, brush: 'green' }] : [];
    return { marks: [{ cell: from, kind: 'hint' }], shapes };
  }
  if (phase !== 'wrong' || !lastMove || ply < line.length) return { marks: [], shapes: [] };
  const { from, to } = lastMove;
  return lastMove === tried?.move
    ? { marks: [{ cell: to, kind: 'error' }], shapes: [] }
    : { marks: [], shapes: [{ from, to, brush: 'red' }] };
}

/**
 * The board of an exercise, with its keys. `marks` and `shapes` add to its own, `lastMove` is the one
 * that led to the first position, and a hint goes before `focus`.
 */
export function ExerciseBoard({ exercise, ...props }: ExerciseBoardProps): ReactNode {
  const { position, ply, line, hinted, canMove, phase } = exercise;
  const { orientation = exercise.start.turn, marks = [], shapes = [] } = props;
  const [isFlipped, setFlipped] = useState(false);
  const flip = (): void => setFlipped(!isFlipped);
  useKeys({
    f: flip,
    ArrowLeft: () => exercise.goTo(ply - 1),
    ArrowRight: () => exercise.goTo(ply + 1),
    Home: () => exercise.goTo(0),
    End: () => exercise.goTo(line.length),
  });
  const hintedCells = useMemo(
    () => hinted && [hinted.move.from, ...(hinted.stage === 'move' ? [hinted.move.to] : [])],
    [hinted],
  );
  const own = annotationsOf(exercise);
  return (
    <Board
      snapshot={position}
      movable={canMove ? position.turn : 'none'}
      locked={phase === 'open' && !canMove ? 'earlier' : undefined}
      onMove={(move) => void exercise.play(move)}
      onFlip={flip}
      {...props}
      orientation={isFlipped ? opposite(orientation) : orientation}
      lastMove={exercise.lastMove ?? props.lastMove}
      focus={hintedCells ?? props.focus}
      marks={[...marks, ...own.marks]}
      shapes={[...shapes, ...own.shapes]}
    />
  );
}
