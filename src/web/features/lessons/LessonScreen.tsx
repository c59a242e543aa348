import { BookOpen } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { Mark } from '../../../board/props.ts';
import { VARIANTS } from '../../../variants/built-in.ts';
import type { ScreenProps } from '../../kit/navigation/router.ts';
import { useStore } from '../../kit/storage/versioned.ts';
import { BoardLayout } from '../../kit/ui/BoardLayout.tsx';
import { LinkButton } from '../../kit/ui/Button.tsx';
import { DeadEnd } from '../../kit/ui/feedback.tsx';
import { Card } from '../../kit/ui/Page.tsx';
import { blowShapes, cellsOf } from '../../shared/coach/shapes.ts';
import { ExerciseBoard } from '../../shared/exercise/ExerciseBoard.tsx';
import {
  type Course,
  handbookPageOf,
  type Lesson,
  type Step,
} from '../../shared/teaching/courses/course.ts';
import { COURSES } from '../../shared/teaching/courses/courses.ts';
import { progressStore } from '../../shared/teaching/courses/progress-store.ts';
import { useLessonTitle } from '../../shared/teaching/courses/use-lessons.ts';
import { pagePath } from '../../shared/teaching/pages.ts';
import { Actions } from './Actions.tsx';
import { settingOf, starsLeft } from './judge.ts';
import { CourseProgress, LessonList } from './LessonList.tsx';
import { sightsOf } from './sights.ts';
import { TaskCard } from './TaskCard.tsx';
import { useText } from './texts/en.ts';
import { useStep } from './use-step.ts';

interface StepViewProps {
  readonly course: Course;
  readonly lesson: Lesson;
  readonly step: Step;
}

function StepView({ course, lesson, step }: StepViewProps): ReactNode {
  const t = useText();
  const titleOf = useLessonTitle();
  const solved = useStore(progressStore)[course.id] ?? [];
  const { start, lastMove } = useMemo(() => settingOf(course.variant, step), [course, step]);
  const exercise = useStep(course, step, start);
  const { ply, line, why, hinted } = exercise;
  const variant = VARIANTS[course.variant];
  const { name } = variant;
  const { focus, mover } = useMemo(() => sightsOf(start, step), [start, step]);
  const stars = starsLeft(step.goal, line.slice(0, ply));
  const marks = stars.map((cell): Mark => ({ cell, kind: 'goal' }));
  if (mover && ply === 0 && !hinted) marks.push({ cell: mover, kind: 'hint' });
  const loss = why?.explanation?.loss;
  const shapes = useMemo(() => loss && blowShapes(loss, 'red'), [loss]);
  const struck = useMemo(() => shapes && cellsOf(shapes), [shapes]);
  const props = { course, lesson, step, solved, exercise };
  return (
    <BoardLayout
      title={`${titleOf(lesson)} · ${name}`}
      folded
      top={<TaskCard {...props} />}
      board={
        <ExerciseBoard
          exercise={exercise}
          lastMove={lastMove}
          focus={ply === 0 ? focus : struck}
          marks={marks}
          shapes={shapes}
          aids={{ promotion: true, escapes: true }}
        />
      }
      dock={<Actions {...props} />}
    >
      <Card title={name} grow>
        <CourseProgress course={course} solved={solved} />
        <LessonList course={course} solved={solved} current={lesson} />
        <LinkButton size="small" icon={BookOpen} to={pagePath(variant, handbookPageOf(lesson))}>
          {t('handbook')}
        </LinkButton>
      </Card>
    </BoardLayout>
  );
}

export default function LessonScreen({ params }: ScreenProps): ReactNode {
  const t = useText();
  const course = COURSES.find(({ id }) => id === params.course);
  const isWanted = ({ id }: Step): boolean => id === params.step;
  const lesson = course?.lessons.find(({ steps }) => steps.some(isWanted));
  const step = lesson?.steps.find(isWanted);
  if (course && lesson && step) return <StepView key={course.id} {...{ course, lesson, step }} />;
  return (
    <DeadEnd title={t('title')} to="/learn" way={t('allCourses')}>
      {t('missing')}
    </DeadEnd>
  );
}
