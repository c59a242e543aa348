import type { Course } from './course.ts';
import { HDC_COURSE } from './hdc-course.ts';
import { RAUMSCHACH_COURSE } from './raumschach-course.ts';

export const COURSES: readonly Course[] = [RAUMSCHACH_COURSE, HDC_COURSE];
