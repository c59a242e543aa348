import type { BoardProps, Brush, Mark, Shape } from '../../../board/props.ts';
import { opposite } from '../../../rules/piece.ts';
import type { Drill } from '../../shared/teaching/training/drill-store.ts';
import type { Question } from './questions.ts';
import { type Round, withAnswer } from './round.ts';

/** One of the shortest ways, as arrows. */
function wayOn(round: Round): Shape[] {
  const { subject: from, answers } = round.question;
  const [to] = answers;
  if (!from || !to) return [];
  return [{ from, to, brush: 'blue' }, ...wayOn(withAnswer({ ...round, isRevealed: false }, to))];
}

function shapesOf(drill: Drill, { snapshot }: Question, answer: string, brush: Brush): Shape[] {
  if (drill === 'checks') {
    const { from, to } = snapshot.parseMove(answer);
    return [{ from, to, brush }];
  }
  const victim = drill === 'hanging' && snapshot.pieces.get(answer);
  const attackers = victim ? snapshot.attackers(answer, opposite(victim.side)) : [];
  return [{ from: answer, brush }, ...attackers.map((from) => ({ from, to: answer, brush }))];
}

/** Green for what was found, blue for what was shown, and a mark on each wrong cell. */
export function annotationsOf(drill: Drill, round: Round): Pick<BoardProps, 'marks' | 'shapes'> {
  const { question, found, wrong, isRevealed } = round;
  const { snapshot, answers, subject, route } = question;
  const marks = wrong.map((answer): Mark => {
    const cell = drill === 'checks' ? snapshot.parseMove(answer).to : answer;
    return { cell, kind: 'error' };
  });
  if (route && route.moves > 0) marks.push({ cell: route.to, kind: 'goal' });
  if (subject) marks.push({ cell: subject, kind: 'hint' });
  if (route) return { marks, shapes: isRevealed ? wayOn(round) : [] };
  const shapes = (isRevealed ? answers : found).flatMap((answer) =>
    shapesOf(drill, question, answer, found.includes(answer) ? 'green' : 'blue'),
  );
  return { marks, shapes };
}

/** What the question is about, and never its answers. */
export function focusOf({ snapshot, subject, route }: Question): string[] {
  const cells = [subject ?? snapshot.king('black'), route?.to, ...snapshot.pieces.keys()];
  return [...new Set(cells)].filter((cell) => cell !== undefined);
}
