import { type ReactNode, useMemo, useState } from 'react';
import { Snapshot } from '../../../game/snapshot.ts';
import { VARIANTS } from '../../../variants/built-in.ts';
import { useStore } from '../../kit/storage/versioned.ts';
import { Button, LinkButton } from '../../kit/ui/Button.tsx';
import { ConfirmDialog } from '../../kit/ui/Dialog.tsx';
import { Card, Page, Row } from '../../kit/ui/Page.tsx';
import { StackPreview } from '../../shared/teaching/StackPreview.tsx';
import { type Course, firstOpen, stepPath, stepsOf } from './course.ts';
import { COURSES } from './courses.ts';
import { LessonList } from './LessonList.tsx';
import styles from './lessons.module.css';
import { forgetCourse, progressStore } from './progress-store.ts';
import { useText } from './texts/index.ts';

function CourseCard({ course }: { readonly course: Course }): ReactNode {
  const t = useText();
  const solved = useStore(progressStore)[course.id] ?? [];
  const [forgetting, setForgetting] = useState(false);
  const steps = stepsOf(course);
  const open = firstOpen(steps, solved);
  const begun = solved.length > 0;
  const { name } = VARIANTS[course.variant];
  const start = useMemo(() => Snapshot.fromFen(course.variant), [course]);
  return (
    <Card title={name} aria-label={name}>
      <p className={styles.about}>{t(`about.${course.id}`)}</p>
      <Row>
        <LinkButton kind={open ? 'primary' : 'secondary'} to={stepPath(course, open ?? steps[0])}>
          {open ? t(begun ? 'resume' : 'start') : t('review')}
        </LinkButton>
        {begun && (
          <Button kind="quiet" onClick={() => setForgetting(true)}>
            {t('forget')}
          </Button>
        )}
      </Row>
      <div className={styles.syllabus}>
        <div>
          <LessonList course={course} solved={solved} />
        </div>
        <StackPreview snapshot={start} label={t('setup')} />
      </div>
      <ConfirmDialog
        open={forgetting}
        danger
        title={t('forget')}
        confirmLabel={t('forget')}
        onConfirm={() => forgetCourse(course.id)}
        onClose={() => setForgetting(false)}
      >
        {t('forgetQuestion', { course: name })}
      </ConfirmDialog>
    </Card>
  );
}

export default function CoursesScreen(): ReactNode {
  const t = useText();
  return (
    <Page title={t('title')} lead={t('lead')}>
      <div className={styles.courses}>
        {COURSES.map((course) => (
          <CourseCard key={course.id} course={course} />
        ))}
      </div>
    </Page>
  );
}
