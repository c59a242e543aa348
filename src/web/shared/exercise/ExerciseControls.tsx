import { ArrowRight, ChevronLeft, ChevronRight, Eye, Lightbulb, Undo2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Exercise } from '../../../exercise/exercise.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { ControlRow } from './ControlRow.tsx';
import { useExerciseText } from './texts/en.ts';

interface ExerciseControlsProps {
  readonly exercise: Exercise;
  /** Without it there is no button to go on. */
  readonly onNext?: () => void;
  /** In place of "Skip" and "Next". */
  readonly nextLabel?: string;
  /** Only the hint and the way on, where a wrong move takes itself back. */
  readonly brief?: boolean;
}

/** Hint, take back, solution and next, each always in its own place. */
export function ExerciseControls(props: ExerciseControlsProps): ReactNode {
  const { exercise, onNext, nextLabel, brief } = props;
  const { phase, isOver, ply, line, hinted } = exercise;
  const t = useExerciseText();
  const isWrong = phase === 'wrong' || phase === 'failed';

  // After a move on the board, the keyboard goes on from the button that is called for.
  const called = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (phase === 'wrong' || phase === 'solved') called.current?.focus({ preventScroll: true });
  }, [phase]);

  return (
    <ControlRow>
      {brief || (exercise.givesHints && !isOver) ? (
        <Button
          kind="quiet"
          icon={Lightbulb}
          disabled={!exercise.canHint}
          onClick={() => void exercise.hint()}
        >
          {t(hinted && exercise.canHint ? 'moreHelp' : 'hint')}
        </Button>
      ) : (
        <div>
          <Button
            icon={ChevronLeft}
            label={t('back')}
            disabled={ply === 0}
            onClick={() => exercise.goTo(ply - 1)}
          />
          <Button
            icon={ChevronRight}
            label={t('forward')}
            disabled={ply === line.length}
            onClick={() => exercise.goTo(ply + 1)}
          />
        </div>
      )}
      {!brief && (
        <>
          <Button
            ref={isWrong ? called : undefined}
            kind={isWrong ? 'primary' : 'quiet'}
            icon={Undo2}
            disabled={!exercise.canRetry}
            onClick={() => exercise.retry()}
          >
            {t(isOver ? 'restart' : isWrong ? 'retry' : 'takeBack')}
          </Button>
          <Button kind="quiet" icon={Eye} disabled={isOver} onClick={() => void exercise.reveal()}>
            {t('reveal')}
          </Button>
        </>
      )}
      {onNext && (
        <Button
          ref={isOver ? called : undefined}
          kind={isOver ? 'primary' : 'quiet'}
          icon={ArrowRight}
          onClick={onNext}
        >
          {nextLabel ?? t(isOver ? 'next' : 'skip')}
        </Button>
      )}
    </ControlRow>
  );
}
