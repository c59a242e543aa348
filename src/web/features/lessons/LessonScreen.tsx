import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Mark } from '../../../board/props.ts';
import { VARIANTS } from '../../../variants/built-in.ts';
import type { ScreenProps } from '../../kit/navigation/feature.ts';
import { useStore } from '../../kit/storage/versioned.ts';
import { BoardLayout } from '../../kit/ui/BoardLayout.tsx';
import { LinkButton } from '../../kit/ui/Button.tsx';
import { Card, Page, Row } from '../../kit/ui/Page.tsx';
import { Board } from '../../shared/board/Board.tsx';
import { pagePath } from '../../shared/teaching/pages.ts';
import { type Course, handbookPageOf, type Lesson, type Step } from './course.ts';
import { COURSES } from './courses.ts';
import { LessonList, useLessonTitle } from './LessonList.tsx';
import { progressStore } from './progress-store.ts';
import { TaskCard } from './TaskCard.tsx';
import { useText } from './texts/index.ts';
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
  const { attempt, hinted } = controls;
  const variant = VARIANTS[course.variant];
  const { name } = variant;
  const marks = attempt.stars.map((cell): Mark => ({ cell, kind: 'goal' }));
  // Each task names the piece to move. Marking it also brings its level up on a small screen.
  const opening =
    attempt.movesPlayed === 0 && attempt.snapshot.parseMove(step.solution.split(' ')[0]);
  const pointedOut = hinted ?? opening;
  if (pointedOut) marks.push({ cell: pointedOut.from, kind: 'hint' });
  return (
    <BoardLayout
      title={`${titleOf(lesson)} · ${name}`}
      top={<TaskCard {...{ course, lesson, step, solved, controls }} />}
      board={
        <Board
          snapshot={attempt.snapshot}
          lastMove={attempt.lastMove}
          movable={attempt.status === 'playing' ? 'white' : 'none'}
          onMove={controls.onMove}
          marks={marks}
          shapes={hinted ? [{ from: hinted.from, to: hinted.to, brush: 'blue' }] : []}
          aids={{ promotion: true, escapes: true }}
        />
      }
    >
      <Card title={name} grow>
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
