import { describe, expect, it } from 'vitest';
import { Snapshot } from '../game/snapshot.ts';
import { fenOf } from '../solver/testing/positions.ts';
import { Exercise } from './exercise.ts';
import { lineJudge, movesOf } from './judge.ts';
import { problemJudge } from './problem-judge.ts';

const MEN = 'kAe1 KBb2 QCe2';
const LINE = ['Bb2Cc2', 'Ae1Ad1', 'Ce2Bd2'];

function begin(judge = lineJudge(LINE), men = MEN, options = {}) {
  const events = [];
  const exercise = new Exercise({
    start: Snapshot.fromFen('raumschach', fenOf('raumschach', men)),
    judge,
    pauseMs: 0,
    onHelp: () => events.push('help'),
    onSolved: () => events.push('solved'),
    ...options,
  });
  return { exercise, events, moves: () => movesOf(exercise.line) };
}

it('replies to the key, and takes any mate at the last step', async () => {
  const { exercise, events } = begin();
  await exercise.play(LINE[0]);
  const moves = exercise.position.legalMoves();
  await exercise.play(moves.find(({ san, uci }) => san.endsWith('#') && uci !== LINE[2]));
  expect(exercise.phase).toBe('solved');
  expect(events).toEqual(['solved']);
});

it('refutes a wrong move, and takes both back', async () => {
  const refute = async ({ after }) => ({ replies: [after.legalMoves()[0]], why: 'because' });
  const { exercise, events, moves } = begin({ ...lineJudge(LINE), refute });
  await exercise.play('Ce2Ee4');
  expect(exercise).toMatchObject({ phase: 'wrong', why: 'because', ply: 2, canMove: false });
  exercise.retry();
  expect(moves()).toEqual([]);
  expect(events).toEqual(['help']);
});

it('gives more away with each hint, and reports the first at once', async () => {
  const { exercise, events } = begin();
  for (const stage of ['piece', 'level', 'move', 'move']) {
    await exercise.hint();
    expect(exercise.hinted).toMatchObject({ stage, move: { uci: LINE[0] } });
    expect(events[0]).toBe('help');
  }
  await exercise.play(LINE[0]);
  expect(exercise.hinted).toBeUndefined();
});

it('plays out what a solution wins', async () => {
  const judge = lineJudge(['Cb1Cc3'], ['Cb5Ca5', 'Cc3Ce4']);
  const { exercise, moves } = begin(judge, 'KAa1 NCb1 kCb5 qCe4');
  await exercise.play('Cb1Cc3');
  expect(moves()).toEqual(['Cb1Cc3', 'Cb5Ca5', 'Cc3Ce4']);
});

it.each(['Bb2Cc2', 'Ce2Ee4'])('drops the reply to %s once the solution is shown', async (move) => {
  const { exercise, moves } = begin();
  await Promise.all([exercise.play(move), exercise.reveal()]);
  expect(exercise).toMatchObject({ phase: 'shown', ply: 1 });
  expect(moves()).toEqual(LINE);
});

it('resumes a line, and takes a right move back with its reply', () => {
  const { exercise, moves } = begin(lineJudge(LINE), MEN, { played: LINE.slice(0, 2) });
  expect(exercise.canMove).toBe(true);
  exercise.retry();
  expect(moves()).toEqual([]);
});

it('keeps the error of a judge, and can go on after it', async () => {
  const { exercise } = begin({ verdict: () => Promise.reject(new Error('offline')) });
  await exercise.play(LINE[0]);
  expect(exercise).toMatchObject({ phase: 'failed', error: { message: 'offline' } });
  exercise.retry();
  expect(exercise).toMatchObject({ canMove: true, ply: 0 });
});

describe('a problem', () => {
  const posed = (stipulation, men) =>
    begin(problemJudge({ variant: 'raumschach', fen: fenOf('raumschach', men), stipulation }), men);

  it('lets one side make a whole series', async () => {
    const { exercise } = posed('ser-#2', MEN);
    await exercise.reveal();
    const solution = movesOf(exercise.line);
    expect(exercise.line.map(({ move }) => move.side)).toEqual(['white', 'white']);
    exercise.retry();
    for (const move of solution) await exercise.play(move);
    expect(exercise.phase).toBe('solved');
  });

  it('shows an empty line where there is no solution', async () => {
    const { exercise } = posed('#1', 'KAa1 kEe5');
    await exercise.reveal();
    expect(exercise).toMatchObject({ phase: 'shown', line: [] });
  });
});
