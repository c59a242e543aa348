import { describe, expect, it } from 'vitest';
import { opposite } from '../../../rules/piece.ts';
import { randomFractions } from '../../../rules/random.ts';
import { arrange, relocate } from '../../shared/teaching/arrangement.ts';
import { ask, routeQuestion } from './questions.ts';
import { isSettled, startRound, withAnswer } from './round.ts';

describe.each(['raumschach', 'hdc'])('questions in %s', (variant) => {
  const sample = (drill) => {
    const random = randomFractions(1);
    return Array.from({ length: 12 }, () => ask(variant, drill, random));
  };

  it('ask for a handful of cells, of several pieces', () => {
    const roles = new Set();
    for (const { snapshot, subject, answers } of sample('reach')) {
      roles.add(snapshot.pieces.get(subject).role);
      expect(answers.length).toBeGreaterThanOrEqual(4);
      expect(answers.length).toBeLessThanOrEqual(14);
      for (const cell of answers) expect(snapshot.attackers(cell, 'white')).toContain(subject);
    }
    expect(roles.size).toBeGreaterThan(3);
  });

  it('count as hanging just what can be taken with no recapture', () => {
    for (const { snapshot, answers } of sample('hanging')) {
      const free = [...snapshot.pieces].filter(([cell, { side }]) => {
        const position = snapshot.with({ turn: opposite(side) });
        const onCell = (from) => from.legalMoves().filter(({ to }) => to === cell);
        return onCell(position).some((move) => onCell(position.after(move)).length === 0);
      });
      expect(answers).toEqual(free.map(([cell]) => cell));
    }
  });

  it('list every check', () => {
    for (const { snapshot, answers } of sample('checks').slice(0, 4)) {
      const checks = snapshot.legalMoves().filter((move) => snapshot.after(move).checkers().length);
      expect(answers).toEqual(checks.map(({ uci }) => uci));
    }
  });

  it('name a route that can be walked, and has no shortcut', () => {
    for (const question of sample('route')) {
      const { snapshot, subject, route } = question;
      const onward = (cell) => relocate(snapshot, subject, cell).reach(cell);
      const sooner = route.moves === 2 ? onward(subject) : onward(subject).flatMap(onward);
      expect([...onward(subject), ...sooner]).not.toContain(route.to);
      let round = startRound(question);
      for (let move = 0; move < route.moves; move++)
        round = withAnswer(round, round.question.answers.at(-1));
      expect([round.question.subject, isSettled(round)]).toEqual([route.to, true]);
    }
  });
});

it('takes any shortest way, charges for a detour once, and ignores the piece itself', () => {
  const snapshot = arrange('raumschach', { pieces: 'NAa1' });
  const round = startRound(routeQuestion(snapshot, 'Aa1', { to: 'Ad4', moves: 2 }));
  expect(round.question.answers.toSorted()).toEqual(['Ab3', 'Ac2']);
  expect(withAnswer(round, 'Aa1')).toBe(round);
  const astray = withAnswer(round, 'Ca2');
  expect(astray).toMatchObject({ points: -1, question: { subject: 'Aa1' } });
  expect(withAnswer(astray, 'Ca2')).toBe(astray);
});
