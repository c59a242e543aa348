import type { ReactNode } from 'react';
import { diagramOf, type Problem } from '../../../../solver/problem/problem.ts';
import { huntedSide, parseStipulation } from '../../../../solver/problem/stipulation.ts';
import { describeError } from '../../../kit/errors/describe-error.ts';
import { useCommonText } from '../../../kit/i18n/texts/en.ts';
import { Button } from '../../../kit/ui/Button.tsx';
import { Notice } from '../../../kit/ui/feedback.tsx';
import { useWords } from '../../../shared/solver/use-words.ts';
import { useText } from '../texts/en.ts';
import type { Challenge } from './use-challenge.ts';

interface RemarkProps {
  readonly parts: readonly Problem[];
  readonly challenge: Challenge;
}

/** What the solver says to the last move, and what to do next. */
export function Remark({ parts, challenge }: RemarkProps): ReactNode {
  const t = useText();
  const common = useCommonText();
  const words = useWords();
  const { part, status, found, begin, retry } = challenge;
  const { intended = 1, stipulation } = parts[part];
  const diagram = diagramOf(parts[part]);
  const action = (label: string, onClick: () => void): ReactNode => (
    <Button size="small" onClick={onClick}>
      {label}
    </Button>
  );
  const nextTwin =
    part + 1 < parts.length && action(t('challenge.nextTwin'), () => begin(part + 1));

  if (diagram.legalMoves().length === 0)
    return (
      <Notice actions={nextTwin}>
        {words.verdict[diagram.checkers().length > 0 ? 'checkmate' : 'stalemate']}
      </Notice>
    );
  switch (status) {
    case 'open':
      return (
        <Notice>
          {t(`challenge.task.${parseStipulation(stipulation).kind}`, {
            side: common(`side.${diagram.turn}`),
            hunted: common(`side.${huntedSide(parseStipulation(stipulation), diagram.turn)}`),
          })}
        </Notice>
      );
    case 'working':
      return <Notice>{t('challenge.working')}</Notice>;
    case 'right':
      return <Notice tone="success">{t('challenge.right')}</Notice>;
    case 'wrong':
    case 'failed':
      return (
        <Notice tone="warning" actions={action(common('retry'), retry)}>
          {status === 'wrong' ? t('challenge.wrong') : describeError(challenge.error)}
        </Notice>
      );
    case 'solved':
      return found < intended ? (
        <Notice tone="success" actions={action(t('challenge.another'), () => begin(part))}>
          {t('challenge.some', { found, intended })}
        </Notice>
      ) : (
        <Notice tone="success" actions={nextTwin}>
          {t('challenge.solved')}
        </Notice>
      );
    case 'shown':
      return <Notice actions={nextTwin}>{t('challenge.shown')}</Notice>;
    case 'unsolvable':
      return <Notice actions={nextTwin}>{words.verdict['no-solution']}</Notice>;
  }
}
