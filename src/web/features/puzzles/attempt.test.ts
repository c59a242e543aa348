import { expect, it } from 'vitest';
import { Solver } from '../../../solver/solver.ts';
import { runToEnd } from '../../../solver/task.ts';
import { fenOf } from '../../../solver/testing/positions.ts';
import { Attempt } from './attempt.ts';

const MATE_IN_2 = { men: 'kAe1 KBb2 QCe2', line: ['Bb2Cc2', 'Ae1Ad1', 'Ce2Bd2'] };
const MATE_IN_1 = { men: 'KCc3 QBb5 kAa1', line: ['Bb5Bb2'] };

function start({ men, line }) {
  const results = [];
  const attempt = new Attempt(
    'raumschach',
    { id: 'test', fen: fenOf('raumschach', men), line },
    {
      refute: async (problem, moves) =>
        runToEnd(new Solver(problem).refute(moves, problem.maxMoves)),
      pause: async () => {},
      onMove() {},
      onChange() {},
      onResult: (result) => results.push(result),
    },
  );
  const play = (move) => attempt.play(attempt.game.parseMove(move));
  const mainline = () => attempt.game.mainline().map(({ move }) => move.uci);
  return { attempt, results, play, mainline };
}

it('replies to the key, and takes any mate at the last step', async () => {
  const { attempt, results, play } = start(MATE_IN_2);
  await play('Bb2Cc2');
  const other = attempt.game
    .legalMoves()
    .find(({ san, uci }) => san.endsWith('#') && uci !== 'Ce2Bd2');
  await play(other);
  expect(attempt.phase).toEqual({ name: 'solved', result: 'solved' });
  expect(results).toEqual(['solved']);
});

it('refutes a wrong move, takes it back, and counts the solution as helped', async () => {
  const { attempt, results, play, mainline } = start(MATE_IN_1);
  await play('Bb5Aa4');
  expect(mainline()).toEqual(['Bb5Aa4', attempt.phase.reply.uci]);
  expect(attempt.canMove).toBe(false);
  attempt.retry();
  expect(mainline()).toEqual([]);
  await play('Bb5Bb2');
  expect(results).toEqual(['missed', 'helped']);
});

it('names a stalemate, which has no reply', async () => {
  const { attempt, play } = start(MATE_IN_2);
  const position = attempt.game.snapshot();
  await play(position.legalMoves().find((move) => position.after(move).legalMoves().length === 0));
  expect(attempt.phase).toMatchObject({ name: 'wrong', isStalemate: true });
});

it('counts a hint as help', async () => {
  const { attempt, results, play } = start(MATE_IN_1);
  attempt.hint();
  await play(attempt.wanted);
  expect(results).toEqual(['helped']);
});

it.each(['Bb2Cc2', 'Ce2Ee4'])('drops the reply to %s once the solution is shown', async (move) => {
  const { attempt, play, mainline } = start(MATE_IN_2);
  const replied = play(move);
  attempt.reveal();
  await replied;
  expect(attempt.phase).toEqual({ name: 'revealed' });
  expect(mainline()).toEqual(MATE_IN_2.line);
});
