import { expect, it } from 'vitest';
import { Solver } from '../../../solver/solver.ts';
import { runToEnd } from '../../../solver/task.ts';
import { fenOf } from '../../../solver/testing/positions.ts';
import { Attempt } from './attempt.ts';

const MATE_IN_2 = { men: 'kAe1 KBb2 QCe2', line: ['Bb2Cc2', 'Ae1Ad1', 'Ce2Bd2'] };
const MATE_IN_1 = { men: 'KCc3 QBb5 kAa1', line: ['Bb5Bb2'] };

function start({ men, ...puzzle }) {
  const results = [];
  const attempt = new Attempt(
    'raumschach',
    { id: 'test', fen: fenOf('raumschach', men), ...puzzle },
    {
      async refute(before, wrong, maxMoves) {
        const solver = new Solver({ variant: 'raumschach', fen: before.fen(), maxMoves });
        const reply = runToEnd(solver.refute([wrong.uci], maxMoves));
        return reply && { reply: before.after(wrong).parseMove(reply) };
      },
      pause: async () => {},
      onMove() {},
      onChange() {},
      onHelp: () => results.push('help'),
      onSolved: () => results.push('solved') === 1,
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
  expect(attempt.phase).toEqual({ name: 'solved', isUnaided: true });
  expect(results).toEqual(['solved']);
});

it('refutes a wrong move, takes it back, and counts the solution as helped', async () => {
  const { attempt, results, play, mainline } = start(MATE_IN_1);
  await play('Bb5Aa4');
  expect(mainline()).toEqual(['Bb5Aa4', attempt.phase.refutation.reply.uci]);
  expect(attempt.canMove).toBe(false);
  attempt.retry();
  expect(mainline()).toEqual([]);
  await play('Bb5Bb2');
  expect(results).toEqual(['help', 'solved']);
});

it('names a stalemate, which has no reply', async () => {
  const { attempt, play } = start(MATE_IN_2);
  const position = attempt.game.snapshot();
  await play(position.legalMoves().find((move) => position.after(move).legalMoves().length === 0));
  expect(attempt.phase).toMatchObject({ name: 'wrong', isStalemate: true });
});

it('reports a hint at once, and not only with the solution', async () => {
  const { attempt, results, play } = start(MATE_IN_1);
  attempt.hint();
  expect(results).toEqual(['help']);
  await play(attempt.wanted);
  expect(attempt.phase).toEqual({ name: 'solved', isUnaided: false });
});

it('counts a fork as solved at once, and then plays out what it wins', async () => {
  const fork = { men: 'KAa1 NCb1 kCb5 qCe4', line: ['Cb1Cc3'], payoff: ['Cb5Ca5', 'Cc3Ce4'] };
  const { attempt, play, mainline } = start(fork);
  const played = play('Cb1Cc3');
  expect(attempt.isOver).toBe(true);
  await played;
  expect(mainline()).toEqual(['Cb1Cc3', 'Cb5Ca5', 'Cc3Ce4']);
});

it.each(['Bb2Cc2', 'Ce2Ee4'])('drops the reply to %s once the solution is shown', async (move) => {
  const { attempt, play, mainline } = start(MATE_IN_2);
  const replied = play(move);
  attempt.reveal();
  await replied;
  expect(attempt.phase).toEqual({ name: 'revealed' });
  expect(mainline()).toEqual(MATE_IN_2.line);
});
