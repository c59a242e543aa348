import { expect, it } from 'vitest';
import { stepsOf } from './course.ts';
import { COURSES, nextStep } from './courses.ts';

const whole = (id) => ({
  [id]: stepsOf(COURSES.find((it) => it.id === id)).map((step) => step.id),
});

it.each([
  [{}, 'raumschach rook-reach'],
  [{ hdc: ['rook-reach'] }, 'hdc rook-capture'],
  [whole('raumschach'), 'raumschach-strategy worth-choice'],
  [{ ...whole('hdc'), ...whole('hdc-strategy') }, undefined],
])('goes on where the learner has got to (%#)', (progress, expected) => {
  const next = nextStep(progress);
  expect(next && `${next.course.id} ${next.step.id}`).toBe(expected);
});
