import type { ReactNode } from 'react';
import { isMate } from '../../../../exercise/judge.ts';
import type { Problem } from '../../../../solver/problem/problem.ts';
import { huntedSide, parseStipulation } from '../../../../solver/problem/stipulation.ts';
import { describeError } from '../../../kit/errors/describe-error.ts';
import { Notice } from '../../../kit/ui/feedback.tsx';
import { useWords } from '../../../shared/solver/use-words.ts';
import { useText } from '../texts/en.ts';
import type { Challenge } from './use-challenge.ts';

/** What the solver says to the last move, and what to do next. */
export function Remark({ part, exercise, found }: Challenge & { part: Problem }): ReactNode {
  const t = useText();
  const words = useWords();
  const { phase, start, line } = exercise;
  const { intended = 1 } = part;
  const stipulation = parseStipulation(part.stipulation);

  if (start.legalMoves().length === 0)
    return <Notice>{words.verdict[isMate(start) ? 'checkmate' : 'stalemate']}</Notice>;
  if (phase === 'open' && line.length === 0) {
    const side = t(`common.side.${start.turn}`);
    const hunted = t(`common.side.${huntedSide(stipulation, start.turn)}`);
    return <Notice>{t(`challenge.task.${stipulation.kind}`, { side, hunted })}</Notice>;
  }
  switch (phase) {
    case 'thinking':
      return <Notice>{t('challenge.working')}</Notice>;
    case 'open':
    case 'replying':
      return <Notice tone="success">{t('challenge.right')}</Notice>;
    case 'wrong':
      return <Notice tone="warning">{t('challenge.wrong')}</Notice>;
    case 'failed':
      return <Notice tone="warning">{describeError(exercise.error)}</Notice>;
    case 'solved':
      return (
        <Notice tone="success">
          {found < intended ? t('challenge.some', { found, intended }) : t('challenge.solved')}
        </Notice>
      );
    case 'shown':
      return (
        <Notice>{line.length > 0 ? t('challenge.shown') : words.verdict['no-solution']}</Notice>
      );
  }
}
