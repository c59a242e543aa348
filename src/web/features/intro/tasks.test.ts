import { expect, it } from 'vitest';
import { Exercise } from '../../../exercise/exercise.ts';
import { isMate } from '../../../exercise/judge.ts';
import { exerciseOf, TASKS } from './tasks.ts';

async function attempt(task, move) {
  const exercise = new Exercise({ ...exerciseOf(task), pauseMs: 0 });
  await exercise.play(move);
  return exercise;
}

it.each(TASKS)('$id: accepts exactly the moves that do what it asks', async (task) => {
  const { start } = exerciseOf(task);
  expect(start.error()).toBeUndefined();
  expect(start.checkers()).toEqual([]);
  const moves = start.legalMoves();
  const isSafeCapture = (move) =>
    move.captured && start.after(move).attackers(move.to, 'black').length === 0;
  const asked = moves.filter(task.id === 'mate' ? (it) => isMate(start.after(it)) : isSafeCapture);
  const phases = await Promise.all(moves.map(async (move) => (await attempt(task, move)).phase));
  expect(moves.filter((_, at) => phases[at] === 'solved')).toEqual(asked);
  expect(asked.map(({ uci }) => uci)).toContain(task.move);
});

it('shows the queen being lost for the defended knight', async () => {
  const exercise = await attempt(
    TASKS.find(({ id }) => id === 'queen'),
    'Bc2Dc2',
  );
  expect(exercise.why).toBe('captured');
  expect(exercise.lastMove).toMatchObject({ uci: 'Ec2Dc2', captured: 'queen' });
});
