import { type Course, firstOpen, type Lesson, type Step } from './course.ts';
import { HDC_COURSE } from './hdc-course.ts';
import type { Progress } from './progress-store.ts';
import { CLASSIC_COURSE, RAUMSCHACH_COURSE } from './raumschach-course.ts';
import { CLASSIC_STRATEGY } from './strategy/classic.ts';
import { HDC_STRATEGY } from './strategy/hdc.ts';
import { RAUMSCHACH_STRATEGY } from './strategy/raumschach.ts';

/** A game's courses stand in the order in which to take them. */
export const COURSES: readonly Course[] = [
  RAUMSCHACH_COURSE,
  RAUMSCHACH_STRATEGY,
  CLASSIC_COURSE,
  CLASSIC_STRATEGY,
  HDC_COURSE,
  HDC_STRATEGY,
];

/** The first open step in the games that the learner has begun, or else in Raumschach. */
export function nextStep(
  progress: Progress,
): { course: Course; lesson: Lesson; step: Step } | undefined {
  const solvedIn = ({ id }: Course): readonly string[] => progress[id] ?? [];
  const begun = COURSES.filter((course) => solvedIn(course).length > 0);
  const games = (begun.length > 0 ? begun : [RAUMSCHACH_COURSE]).map(({ variant }) => variant);
  for (const course of [...begun, ...COURSES.filter(({ variant }) => games.includes(variant))])
    for (const lesson of course.lessons) {
      const step = firstOpen(lesson.steps, solvedIn(course));
      if (step) return { course, lesson, step };
    }
  return undefined;
}
