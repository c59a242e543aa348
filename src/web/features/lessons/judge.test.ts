import { describe, expect, it } from 'vitest';
import { VARIANTS } from '../../../variants/built-in.ts';
import { stepsOf } from '../../shared/teaching/courses/course.ts';
import { COURSES } from '../../shared/teaching/courses/courses.ts';
import { playStep } from './testing/play-step.ts';

function tried(courseId, stepId, moves) {
  const course = COURSES.find(({ id }) => id === courseId);
  const step = stepsOf(course).find(({ id }) => id === stepId);
  return playStep(course.variant, step, moves.split(' '));
}

describe.each(COURSES)('the $id course', (course) => {
  it('covers its subject, and names each step once', () => {
    const topics = course.lessons.map(({ topic }) => topic);
    const { roles } = VARIANTS[course.variant];
    const due = course.subject === 'rules' ? [...roles] : ['worth', 'posts', 'above', 'opening'];
    expect(topics).toEqual(expect.arrayContaining(due));
    const ids = stepsOf(course).map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
  });

  it.each(stepsOf(course))('$id is solved by its solution, and no sooner', async (step) => {
    const exercise = await playStep(course.variant, step);
    expect(exercise.start.error()).toBeUndefined();
    for (const move of step.solution.split(' ')) {
      expect(exercise.phase).toBe('open');
      await exercise.play(move);
    }
    expect(exercise.phase).toBe('solved');
  });

  it.each(stepsOf(course))('$id is solved by following the hints', async (step) => {
    const exercise = await playStep(course.variant, step);
    for (let count = 0; exercise.canMove && count < 8; count++) {
      await exercise.hint();
      await exercise.play(exercise.hinted.move);
    }
    expect(exercise.phase).toBe('solved');
  });
});

describe('a learner who goes another way', () => {
  it.each([
    ['raumschach', 'pawn-reach', 'Ac2Bc2 Bc2Cc2', 'stranded'],
    ['raumschach', 'promote', 'Bc3Cc3', 'stranded'],
    ['raumschach', 'check-block', 'Aa1Ab1', 'otherEscape'],
    ['raumschach', 'mate-wall', 'Da1Da2', 'notMate'],
    ['raumschach', 'mate-wall', 'Da1Eb2', 'queenLost'],
    ['raumschach', 'mate-drive', 'Ab2Aa1', 'notForced'],
    ['raumschach-strategy', 'post-knight', 'Ab1Aa3', 'fewerCells'],
    ['raumschach-strategy', 'race-answer', 'Ee4Ee3 Ea4Ea3', 'otherMove'],
    ['raumschach-strategy', 'worth-choice', 'Bc3Dc2', 'lesserPiece'],
    ['raumschach-strategy', 'above-mate', 'Cb4Cb3', 'notMate'],
    ['raumschach-strategy', 'race-run', 'Aa2Aa3 Aa3Aa4 Aa4Aa5r', 'notQueen'],
    ['hdc', 'castle-down', 'e1-IVe1-III', 'notCastled'],
    ['hdc', 'queen-chase', 'd1-IVc1-IV', 'notCheck'],
    ['raumschach', 'rook-reach', 'Ab1Aa1', 'wrongPiece'],
  ])('fails %s %s with %s', async (course, step, moves, mistake) => {
    expect(await tried(course, step, moves)).toMatchObject({ phase: 'wrong', why: { mistake } });
  });

  it('sees the black king step out of a stray check, and can still finish', async () => {
    const exercise = await tried('raumschach', 'rook-reach', 'Bb2Bb5 Bb5Eb5');
    expect(exercise.position.king('black')).not.toBe('Ed5');
    for (const move of ['Eb5Eb4', 'Eb4Bb4']) await exercise.play(move);
    expect(exercise.phase).toBe('solved');
  });

  it('may mate by another key than the solution’s', async () => {
    const exercise = await tried('raumschach', 'mate-approach', 'Bc3Cc3');
    await exercise.hint();
    await exercise.play(exercise.hinted.move);
    expect(exercise.phase).toBe('solved');
  });
});
