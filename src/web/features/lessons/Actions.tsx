import type { ReactNode } from 'react';
import { navigate } from '../../kit/navigation/router.ts';
import { ExerciseControls } from '../../shared/exercise/ExerciseControls.tsx';
import { gamePath, stepAfter, stepPath, stepsOf } from '../../shared/teaching/courses/course.ts';
import { COURSES } from '../../shared/teaching/courses/courses.ts';
import type { TaskCardProps } from './TaskCard.tsx';
import { useText } from './texts/en.ts';

/** After a course's last step comes the next course of its game, and after that a game. */
export function Actions({ course, step, solved, exercise }: TaskCardProps): ReactNode {
  const t = useText();
  const next = stepAfter(course, step, solved);
  const sequel = COURSES.slice(COURSES.indexOf(course) + 1).find(
    ({ variant }) => variant === course.variant,
  );
  if (next)
    return <ExerciseControls exercise={exercise} onNext={() => navigate(stepPath(course, next))} />;
  const path = sequel ? stepPath(sequel, stepsOf(sequel)[0]) : gamePath(course);
  return (
    <ExerciseControls
      exercise={exercise}
      nextLabel={t(sequel ? 'subject.strategy' : 'play')}
      onNext={() => navigate(path)}
    />
  );
}
