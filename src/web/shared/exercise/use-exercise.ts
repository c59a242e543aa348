import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { Exercise, type ExerciseOptions } from '../../../exercise/exercise.ts';
import { playMoveSound, playSound } from '../../kit/sound/sound.ts';

/** An exercise with its sounds, which starts afresh when `options` change: memoise them. */
export function useExercise<Why>(options: ExerciseOptions<Why>): Exercise<Why> {
  const exercise = useMemo(() => {
    const onSolved = (): void => {
      playSound('success');
      options.onSolved?.();
    };
    return new Exercise({ ...options, onMove: playMoveSound, onSolved });
  }, [options]);
  useSyncExternalStore(exercise.subscribe, exercise.revision);
  useEffect(() => () => exercise.stop(), [exercise]);
  return exercise;
}
