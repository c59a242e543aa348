import { relocate } from '../../shared/teaching/arrangement.ts';
import { type Question, routeQuestion } from './questions.ts';

/** A question and what has been answered so far. */
export interface Round {
  readonly question: Question;
  readonly found: readonly string[];
  readonly wrong: readonly string[];
  /** What the last answer earned. */
  readonly points?: 1 | -1;
  readonly isRevealed?: boolean;
}

export function startRound(question: Question): Round {
  return { question, found: [], wrong: [] };
}

export function isSettled({ question, found, isRevealed }: Round): boolean {
  return isRevealed || found.length === question.answers.length;
}

/** The same round, if the answer is neither right nor wrong: a double tap costs nothing. */
export function withAnswer(round: Round, answer: string): Round {
  const { question, found, wrong } = round;
  const { snapshot, answers, subject, route } = question;
  if (isSettled(round) || [subject, ...found, ...wrong].includes(answer)) return round;
  if (!answers.includes(answer)) return { ...round, wrong: [...wrong, answer], points: -1 };
  if (!route || !subject) return { ...round, found: [...found, answer], points: 1 };
  const onward = { to: route.to, moves: route.moves - 1 };
  const next = routeQuestion(relocate(snapshot, subject, answer), answer, onward);
  return { ...startRound(next), points: 1 };
}
