import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { pieceDataUrl } from '../../../diagram/pieces.ts';
import { ProgressBar } from '../../kit/ui/feedback.tsx';
import {
  type Course,
  firstOpen,
  type Lesson,
  stepPath,
  stepsOf,
} from '../../shared/teaching/courses/course.ts';
import { useLessonTitle } from '../../shared/teaching/courses/use-lessons.ts';
import styles from './lessons.module.css';
import { useText } from './texts/en.ts';

interface LessonListProps {
  readonly course: Course;
  readonly solved: readonly string[];
  readonly current?: Lesson;
}

export function CourseProgress({ course, solved }: LessonListProps): ReactNode {
  const t = useText();
  const steps = stepsOf(course);
  const count = steps.filter(({ id }) => solved.includes(id)).length;
  const progress = t('progress', { solved: count, total: steps.length });
  return (
    <div className={styles.progress}>
      <ProgressBar value={count / steps.length} label={progress} />
      <span aria-hidden>{progress}</span>
    </div>
  );
}

/** A link to each of a course's lessons. */
export function LessonList({ course, solved, current }: LessonListProps): ReactNode {
  const t = useText();
  const titleOf = useLessonTitle();
  return (
    <ol className={styles.lessons} aria-label={t('lessons')}>
      {course.lessons.map((lesson) => {
        const open = firstOpen(lesson.steps, solved);
        return (
          <li key={lesson.topic}>
            <a
              href={`#${stepPath(course, open ?? lesson.steps[0])}`}
              aria-current={lesson === current ? 'step' : undefined}
            >
              <img src={pieceDataUrl({ side: 'white', role: lesson.emblem })} alt="" />
              <span>{titleOf(lesson)}</span>
              {!open && <Check size={18} role="img" aria-label={t('solved')} />}
            </a>
          </li>
        );
      })}
    </ol>
  );
}
