import { useStore } from '../../../kit/storage/versioned.ts';
import { useTrainingText } from '../training/texts/en.ts';
import { type Lesson, stepPath } from './course.ts';
import { nextStep } from './courses.ts';
import { progressStore } from './progress-store.ts';

export function useLessonTitle(): (lesson: Lesson) => string {
  const t = useTrainingText();
  return ({ topic, emblem }) =>
    topic === emblem
      ? t(`common.role.${emblem}`)
      : t(`topic.${topic as Exclude<typeof topic, typeof emblem>}`);
}

/** Nothing, once there is nothing left to learn. */
export function useNextLesson(): { readonly to: string; readonly title: string } | undefined {
  const titleOf = useLessonTitle();
  const next = nextStep(useStore(progressStore));
  return next && { to: stepPath(next.course, next.step), title: titleOf(next.lesson) };
}
