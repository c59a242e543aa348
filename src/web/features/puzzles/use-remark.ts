import { cellCoordinates, displayCell, displayMove } from '../../../notation/cells.ts';
import { VARIANTS } from '../../../variants/built-in.ts';
import { useCommonText } from '../../kit/i18n/texts/index.ts';
import { sliceName } from '../../shared/board/wording.ts';
import type { Attempt, Phase } from './attempt.ts';
import { useText } from './texts/index.ts';

interface Remark {
  readonly headline: string;
  readonly detail: string;
  readonly tone?: 'success' | 'danger';
}

function useHint({ phase, wanted, game }: Attempt): string | undefined {
  const t = useText();
  const common = useCommonText();
  if (phase.name !== 'solving' || phase.hints === 0 || !wanted) return undefined;
  const variant = VARIANTS[game.variant];
  const values = {
    role: common(`role.${wanted.piece}`),
    cell: displayCell(wanted.from),
    level: sliceName(variant, 'level', cellCoordinates(variant, wanted.to).level),
    move: displayMove(wanted.san),
  };
  return t((['hint.piece', 'hint.level', 'hint.move'] as const)[phase.hints - 1], values);
}

/** What to do next, or how the last move went. */
export function useRemark(attempt: Attempt): Remark {
  const t = useText();
  const hint = useHint(attempt);
  const { phase, movesLeft, game } = attempt;
  const whyWrong = ({ move, reply, isStalemate }: Extract<Phase, { name: 'wrong' }>): string => {
    if (!reply) return isStalemate ? t('wrong.stalemate') : '';
    const values = { reply: displayMove(reply.san), count: movesLeft - 1 };
    if (movesLeft > 1) return t('wrong.holds', values);
    return t(move.san.endsWith('+') ? 'wrong.escapes' : 'wrong.noCheck', values);
  };

  switch (phase.name) {
    case 'solving': {
      const detail = hint ?? t('find', { count: movesLeft });
      const isUnderWay = game.root.children.length > 0;
      return isUnderWay
        ? { headline: t('goOn'), detail, tone: 'success' }
        : { headline: t('yourMove'), detail };
    }
    case 'replying':
      return { headline: t('right'), detail: '', tone: 'success' };
    case 'wrong': {
      const headline = t('wrong.headline', { move: displayMove(phase.move.san) });
      return { headline, detail: whyWrong(phase), tone: 'danger' };
    }
    case 'solved': {
      const detail = t(phase.result === 'solved' ? 'unaided' : 'aided');
      return { headline: t('solved'), detail, tone: 'success' };
    }
    case 'revealed':
      return { headline: t('revealed'), detail: t('stepThrough') };
  }
}
