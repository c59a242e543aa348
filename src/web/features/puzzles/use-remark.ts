import { moveCount } from '../../../exercise/puzzles/puzzle.ts';
import { cellCoordinates, displayCell, displayMove } from '../../../notation/cells.ts';
import { tacticsOf } from '../../../review/tactic.ts';
import { describeGain, describeLoss } from '../../../review/wording.ts';
import { useCommonText } from '../../kit/i18n/texts/en.ts';
import { sliceName } from '../../shared/board/wording.ts';
import { useVoice } from '../../shared/coach/use-voice.ts';
import { useTrainingText } from '../../shared/teaching/training/texts/en.ts';
import type { Attempt, Phase } from './attempt.ts';
import { solutionOf, threatOf } from './sights.ts';
import { useText } from './texts/en.ts';

interface Remark {
  readonly headline: string;
  readonly detail: string;
  readonly tone?: 'success' | 'danger';
}

function useHint({ phase, wanted, game }: Attempt): string | undefined {
  const t = useText();
  const common = useCommonText();
  if (phase.name !== 'solving' || phase.hints === 0 || !wanted) return undefined;
  const values = {
    role: common(`role.${wanted.piece}`),
    cell: displayCell(wanted.from),
    level: sliceName(game.rules, 'level', cellCoordinates(game.rules, wanted.to).level),
    move: displayMove(wanted.san),
  };
  return t((['hint.piece', 'hint.level', 'hint.move'] as const)[phase.hints - 1], values);
}

/** What the solution achieves. */
function usePoint(attempt: Attempt): string {
  const t = useText();
  const words = useTrainingText();
  const voice = useVoice();
  if (!attempt.isOver) return '';
  const { goal, prize } = attempt.puzzle;
  const threat = threatOf(attempt);
  const values = {
    piece: prize && words(`object.${prize}`),
    threat: threat && displayMove(threat.san),
  };
  if (goal === 'defend' && !threat) return t('point.evasion');
  const [tactic] = goal === 'win' ? tacticsOf(solutionOf(attempt)) : [];
  return (tactic && describeGain(voice, tactic)) ?? t(`point.${goal}`, values);
}

function useWhyWrong({ movesLeft }: Attempt): (wrong: Phase & { name: 'wrong' }) => string {
  const t = useText();
  const voice = useVoice();
  return ({ move, refutation, isStalemate }) => {
    if (!refutation) return isStalemate ? t('wrong.stalemate') : '';
    const { reply, explanation } = refutation;
    const values = { reply: displayMove(reply.san), count: movesLeft - 1 };
    if (explanation) return describeLoss(voice, explanation) ?? t('wrong.weaker', values);
    if (movesLeft > 1) return t('wrong.holds', values);
    return t(move.san.endsWith('+') ? 'wrong.escapes' : 'wrong.noCheck', values);
  };
}

/** What to do next, or how the last move went. */
export function useRemark(attempt: Attempt): Remark {
  const t = useText();
  const common = useCommonText();
  const hint = useHint(attempt);
  const point = usePoint(attempt);
  const whyWrong = useWhyWrong(attempt);
  const { phase, movesLeft, game, puzzle, side } = attempt;
  const { goal } = puzzle;

  switch (phase.name) {
    case 'solving': {
      const isUnderWay = game.root.children.length > 0;
      const isEvasion = goal === 'defend' && !puzzle.threat;
      const task = isUnderWay && goal !== 'mate' ? 'rest' : isEvasion ? 'evasion' : goal;
      const detail = hint ?? t(`find.${task}`, { count: movesLeft });
      if (isUnderWay) return { headline: t('goOn'), detail, tone: 'success' };
      const values = { side: common(`side.${side}`), moves: moveCount(puzzle) };
      return { headline: t(`task.${goal}`, values), detail };
    }
    case 'replying':
      return { headline: t('right'), detail: '', tone: 'success' };
    case 'wrong': {
      const headline = t('wrong.headline', { move: displayMove(phase.move.san) });
      return { headline, detail: whyWrong(phase), tone: 'danger' };
    }
    case 'solved':
      return { headline: t(phase.isUnaided ? 'solved' : 'helped'), detail: point, tone: 'success' };
    case 'revealed':
      return { headline: t('revealed'), detail: point };
  }
}
