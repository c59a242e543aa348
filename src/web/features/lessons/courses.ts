import type { Course } from './course.ts';
import { HDC_COURSE } from './hdc-course.ts';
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
