import { describe, expect, it } from 'vitest';
import { VARIANTS } from '../../../variants/built-in.ts';
import { hint, play, reply, startAttempt } from './attempt.ts';
import { stepsOf } from './course.ts';
import { COURSES } from './courses.ts';

function advance(attempt, move) {
  const next = play(attempt, attempt.snapshot.parseMove(move));
  return next.status === 'replying' ? reply(next) : next;
}

function tried(courseId, stepId, moves) {
  const course = COURSES.find(({ id }) => id === courseId);
  const step = stepsOf(course).find(({ id }) => id === stepId);
  return moves.split(' ').reduce(advance, startAttempt(course.variant, step));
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

  it.each(stepsOf(course))('$id is solved by its solution, and no sooner', (step) => {
    let attempt = startAttempt(course.variant, step);
    expect(attempt.snapshot.error()).toBeUndefined();
    for (const move of step.solution.split(' ')) {
      expect(attempt.status).toBe('playing');
      attempt = advance(attempt, move);
    }
    expect(attempt.status).toBe('solved');
  });

  it.each(stepsOf(course))('$id is solved by following the hints', (step) => {
    let attempt = startAttempt(course.variant, step);
    while (attempt.status === 'playing' && attempt.movesPlayed < 8)
      attempt = advance(attempt, hint(attempt));
    expect(attempt.status).toBe('solved');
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
    ['hdc', 'castle-down', 'e1-IVe1-III', 'notCastled'],
    ['hdc', 'queen-chase', 'd1-IVc1-IV', 'notCheck'],
  ])('fails %s %s with %s', (course, step, moves, mistake) => {
    expect(tried(course, step, moves)).toMatchObject({ status: 'failed', mistake });
  });

  it('keeps the position when the wrong piece is moved', () => {
    const attempt = tried('raumschach', 'rook-reach', 'Ab1Aa1');
    expect(attempt).toMatchObject({ status: 'playing', mistake: 'wrongPiece', movesPlayed: 0 });
    expect(attempt.snapshot.king('white')).toBe('Ab1');
  });

  it('sees the black king step out of a stray check, and can still finish', () => {
    const checked = tried('raumschach', 'rook-reach', 'Bb2Bb5 Bb5Eb5');
    expect(checked.snapshot.king('black')).not.toBe('Ed5');
    expect(['Eb5Eb4', 'Eb4Bb4'].reduce(advance, checked).status).toBe('solved');
  });

  it('may mate by another key than the solution’s', () => {
    const attempt = tried('raumschach', 'mate-approach', 'Bc3Cc3');
    expect(advance(attempt, hint(attempt)).status).toBe('solved');
  });
});
