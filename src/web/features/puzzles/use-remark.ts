import type { Exercise } from '../../../exercise/exercise.ts';
import { moveCount, type Puzzle } from '../../../exercise/puzzles/puzzle.ts';
import { displayMove } from '../../../notation/cells.ts';
import type { Explanation } from '../../../review/cause.ts';
import { tacticsOf } from '../../../review/tactic.ts';
import { describeGain, describeLoss, pieceName } from '../../../review/wording.ts';
import { useStore } from '../../kit/storage/versioned.ts';
import { useVoice } from '../../shared/coach/use-voice.ts';
import { useHelpText } from '../../shared/exercise/use-help-text.ts';
import { isSpoilt } from '../../shared/teaching/training/puzzle-progress.ts';
import { puzzleStore } from '../../shared/teaching/training/puzzle-store.ts';
import { movesLeft } from './judge.ts';
import { solutionOf, threatOf } from './sights.ts';
import { useText } from './texts/en.ts';

interface Remark {
  readonly headline: string;
  readonly detail: string;
  readonly tone?: 'success' | 'danger';
}

/** What the solution achieves. */
function usePoint({ isOver, start }: Exercise, puzzle: Puzzle): string {
  const t = useText();
  const voice = useVoice();
  if (!isOver) return '';
  const { goal, prize } = puzzle;
  const threat = threatOf(start, puzzle);
  const values = {
    piece: prize && pieceName(voice, start, prize),
    threat: threat && displayMove(threat.san),
  };
  if (goal === 'defend' && !threat) return t('point.evasion');
  const [tactic] = goal === 'win' ? tacticsOf(solutionOf(start, puzzle)) : [];
  return (tactic && describeGain(voice, tactic)) ?? t(`point.${goal}`, values);
}

function useWhyWrong(exercise: Exercise<Explanation>, count: number): string {
  const t = useText();
  const voice = useVoice();
  const { phase, tried, line, why } = exercise;
  if (phase !== 'wrong' || !tried) return '';
  const last = line[line.length - 1];
  if (last === tried) return tried.after.legalMoves().length === 0 ? t('wrong.stalemate') : '';
  const values = { reply: displayMove(last.move.san), count: count - 1 };
  if (why) return describeLoss(voice, why) ?? t('wrong.weaker', values);
  if (count > 1) return t('wrong.holds', values);
  return t(tried.move.san.endsWith('+') ? 'wrong.escapes' : 'wrong.noCheck', values);
}

/** What to do next, or how the last move went. */
export function useRemark(exercise: Exercise<Explanation>, puzzle: Puzzle): Remark {
  const t = useText();
  const { phase, soundLine, start, tried } = exercise;
  const { goal } = puzzle;
  const count = movesLeft(puzzle, soundLine.length);
  const help = useHelpText(exercise);
  const point = usePoint(exercise, puzzle);
  const whyWrong = useWhyWrong(exercise, count);
  const wasHelped = isSpoilt(useStore(puzzleStore), puzzle.id);

  switch (phase) {
    case 'replying':
      return { headline: t('right'), detail: '', tone: 'success' };
    case 'wrong': {
      const headline = t('wrong.headline', { move: tried && displayMove(tried.move.san) });
      return { headline, detail: whyWrong, tone: 'danger' };
    }
    case 'solved':
      return { headline: t(wasHelped ? 'helped' : 'solved'), detail: point, tone: 'success' };
    case 'shown':
      return { headline: t('revealed'), detail: point };
    default: {
      const isUnderWay = soundLine.length > 0;
      const isEvasion = goal === 'defend' && !puzzle.threat;
      const task = isUnderWay && goal !== 'mate' ? 'rest' : isEvasion ? 'evasion' : goal;
      const detail = help ?? t(`find.${task}`, { count });
      if (isUnderWay) return { headline: t('goOn'), detail, tone: 'success' };
      const values = { side: t(`common.side.${start.turn}`), moves: moveCount(puzzle) };
      return { headline: t(`task.${goal}`, values), detail };
    }
  }
}
