import { BookOpen } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { Mark, Shape } from '../../../board/props.ts';
import { VARIANTS } from '../../../variants/built-in.ts';
import type { ScreenProps } from '../../kit/navigation/feature.ts';
import { useStore } from '../../kit/storage/versioned.ts';
import { BoardLayout } from '../../kit/ui/BoardLayout.tsx';
import { LinkButton } from '../../kit/ui/Button.tsx';
import { Card, Page, Row } from '../../kit/ui/Page.tsx';
import { Board } from '../../shared/board/Board.tsx';
import { blowShapes, cellsOf } from '../../shared/coach/shapes.ts';
import { pagePath } from '../../shared/teaching/pages.ts';
import { Actions } from './Actions.tsx';
import { type Course, handbookPageOf, type Lesson, type Step } from './course.ts';
import { COURSES } from './courses.ts';
import { CourseProgress, LessonList, useLessonTitle } from './LessonList.tsx';
import { progressStore } from './progress-store.ts';
import { sightsOf } from './sights.ts';
import { TaskCard } from './TaskCard.tsx';
import { useText } from './texts/en.ts';
import { useAttempt } from './use-attempt.ts';

interface StepViewProps {
  readonly course: Course;
  readonly lesson: Lesson;
  readonly step: Step;
}

function StepView({ course, lesson, step }: StepViewProps): ReactNode {
  const t = useText();
  const titleOf = useLessonTitle();
  const solved = useStore(progressStore)[course.id] ?? [];
  const controls = useAttempt(course, step);
  const { attempt, hinted, explanation } = controls;
  const variant = VARIANTS[course.variant];
  const { name } = variant;
  const { focus, mover } = useMemo(() => sightsOf(course, step), [course, step]);
  const marks = attempt.stars.map((cell): Mark => ({ cell, kind: 'goal' }));
  const pointedOut = hinted?.from ?? (attempt.movesPlayed === 0 ? mover : undefined);
  if (pointedOut) marks.push({ cell: pointedOut, kind: 'hint' });
  const loss = explanation?.loss;
  const shapes: Shape[] = loss ? blowShapes(loss, 'red') : [];
  const struck = useMemo(() => loss && cellsOf(blowShapes(loss, 'red')), [loss]);
  if (hinted) shapes.push({ from: hinted.from, to: hinted.to, brush: 'blue' });
  const props = { course, lesson, step, solved, controls };
  return (
    <BoardLayout
      title={`${titleOf(lesson)} · ${name}`}
      folded
      top={<TaskCard {...props} />}
      board={
        <Board
          snapshot={attempt.snapshot}
          orientation={attempt.side}
          lastMove={attempt.lastMove}
          focus={attempt.movesPlayed === 0 ? focus : struck}
          movable={attempt.status === 'playing' ? attempt.side : 'none'}
          onMove={controls.onMove}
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
    <Page title={t('title')} lead={t('missing')}>
      <Row>
        <LinkButton to="/learn">{t('allCourses')}</LinkButton>
      </Row>
    </Page>
  );
}
