import { type ReactNode, useMemo } from 'react';
import { Snapshot } from '../../../game/snapshot.ts';
import type { VariantId } from '../../../rules/variant.ts';
import { VARIANT_IDS, VARIANTS } from '../../../variants/built-in.ts';
import { useStore } from '../../kit/storage/versioned.ts';
import { LinkButton } from '../../kit/ui/Button.tsx';
import { ConfirmButton } from '../../kit/ui/Dialog.tsx';
import { Card, Page } from '../../kit/ui/Page.tsx';
import { type Course, firstOpen, stepPath, stepsOf } from '../../shared/teaching/courses/course.ts';
import { COURSES } from '../../shared/teaching/courses/courses.ts';
import { forgetCourse, progressStore } from '../../shared/teaching/courses/progress-store.ts';
import { StackPreview } from '../../shared/teaching/StackPreview.tsx';
import { CourseProgress, LessonList } from './LessonList.tsx';
import styles from './lessons.module.css';
import { useText } from './texts/en.ts';

function CourseSection({
  course,
  isNext,
}: {
  readonly course: Course;
  readonly isNext: boolean;
}): ReactNode {
  const t = useText();
  const solved = useStore(progressStore)[course.id] ?? [];
  const steps = stepsOf(course);
  const open = firstOpen(steps, solved);
  const begun = solved.length > 0;
  const subject = t(`subject.${course.subject}`);
  const name = `${VARIANTS[course.variant].name}: ${subject}`;
  return (
    <section className={styles.course} aria-label={name}>
      <header>
        <h3>{subject}</h3>
        <LinkButton kind={isNext ? 'primary' : 'secondary'} to={stepPath(course, open ?? steps[0])}>
          {open ? t(begun ? 'resume' : 'start') : t('review')}
        </LinkButton>
      </header>
      <CourseProgress course={course} solved={solved} />
      <details>
        <summary>{t('lessons')}</summary>
        <LessonList course={course} solved={solved} />
        {begun && (
          <ConfirmButton kind="quiet" text={t('forget')} onConfirm={() => forgetCourse(course.id)}>
            {t('forgetQuestion', { course: name })}
          </ConfirmButton>
        )}
      </details>
    </section>
  );
}

function GameCard({ variant }: { readonly variant: VariantId }): ReactNode {
  const t = useText();
  const progress = useStore(progressStore);
  const courses = COURSES.filter((course) => course.variant === variant);
  const next = courses.find((course) => firstOpen(stepsOf(course), progress[course.id] ?? []));
  const start = useMemo(() => Snapshot.fromFen(variant), [variant]);
  return (
    <Card title={VARIANTS[variant].name}>
      <div className={styles.about}>
        <p>{t(`about.${variant}`)}</p>
        <StackPreview snapshot={start} label={t('setup')} />
      </div>
      {courses.map((course) => (
        <CourseSection key={course.id} course={course} isNext={course === next} />
      ))}
    </Card>
  );
}

export default function CoursesScreen(): ReactNode {
  const t = useText();
  return (
    <Page title={t('title')} lead={t('lead')}>
      <div className={styles.games}>
        {VARIANT_IDS.map((variant) => (
          <GameCard key={variant} variant={variant} />
        ))}
      </div>
    </Page>
  );
}
