import { X } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { Exercise } from '../../../../exercise/exercise.ts';
import { REVIEW_NODES } from '../../../../review/evaluate-game.ts';
import type { MoveReview, Review } from '../../../../review/review.ts';
import { playLine, type Step } from '../../../../review/steps.ts';
import { snapshotAt } from '../../../../review/verdict.ts';
import { describeLoss } from '../../../../review/wording.ts';
import { opposite, SIDES, type Side } from '../../../../rules/piece.ts';
import { BoardLayout } from '../../../kit/ui/BoardLayout.tsx';
import { Button } from '../../../kit/ui/Button.tsx';
import { Segmented } from '../../../kit/ui/fields.tsx';
import { toast } from '../../../kit/ui/toast.tsx';
import { arrowOf, blowShapes } from '../../../shared/coach/shapes.ts';
import { useVoice } from '../../../shared/coach/use-voice.ts';
import { searchShared } from '../../../shared/engine/shared-engine.ts';
import { betterMoveJudge, type Finding } from '../../../shared/exercise/better-move-judge.ts';
import { ExerciseBoard } from '../../../shared/exercise/ExerciseBoard.tsx';
import { ExerciseControls } from '../../../shared/exercise/ExerciseControls.tsx';
import { useExercise } from '../../../shared/exercise/use-exercise.ts';
import { useHelpText } from '../../../shared/exercise/use-help-text.ts';
import type { Study } from '../../../shared/studies/study.ts';
import { cellsAtStake } from '../arrows.ts';
import { usePreferences } from '../preferences-store.ts';
import { Remark } from '../Remark.tsx';
import { mistakesOf } from './own-mistakes.ts';
import styles from './Retry.module.css';
import { useText } from './texts/en.ts';

/** The glyphs whose colours the findings take. */
const GLYPHS = { best: 1, good: 1, same: 4, worse: 4 };

function useFeedback(exercise: Exercise<Finding>, played: Step): string {
  const t = useText();
  const voice = useVoice();
  const help = useHelpText(exercise);
  const { phase, why, line } = exercise;
  if (help) return help;
  if (phase === 'thinking') return t('retry.checking');
  const move = voice.move(line[0] ?? played);
  if (phase === 'shown') return t('retry.solution', { move });
  if (!why) return t('retry.task', { move, side: voice.say(`side.${played.move.side}`) });
  const { kind, explanation } = why;
  const [best] = explanation?.bestLine ?? [];
  const reason = phase === 'wrong' && explanation ? describeLoss(voice, explanation) : undefined;
  const preferred = kind === 'good' && best && t('retry.prefers', { move: voice.move(best) });
  return [t(`retry.${kind}`, { move }), reason, preferred].filter(Boolean).join(' ');
}

interface PositionProps {
  readonly study: Study;
  readonly mistake: MoveReview;
  readonly title: string;
  readonly onNext: (found: boolean) => void;
  readonly onLeave: () => void;
  readonly children: ReactNode;
}

function Position({ study, mistake, title, onNext, onLeave, children }: PositionProps): ReactNode {
  const t = useText();
  const { effort } = usePreferences();
  const { parent, move } = mistake.node;
  const [options] = useState(() => {
    const reviewed = { played: move, evidence: mistake, best: study.evaluationOf(parent) };
    const judge = betterMoveJudge(reviewed, searchShared, REVIEW_NODES[effort]);
    return { start: snapshotAt(study.game, parent), judge };
  });
  const exercise = useExercise(options);
  const { start, line, why, phase, isOver } = exercise;
  const [played] = useMemo(() => playLine(start, [move]), [start, move]);
  const feedback = useFeedback(exercise, played);
  const { shapes, focus } = useMemo(() => {
    // The cell that the move went to is still empty, and its level may be too.
    if (line.length === 0)
      return { shapes: [{ ...arrowOf(played, 'red'), weight: 0.5 }], focus: [move.from, move.to] };
    const loss = isOver ? undefined : why?.explanation?.loss;
    const shapes = isOver ? [arrowOf(line[0], 'green')] : loss ? blowShapes(loss, 'red') : [];
    return { shapes, focus: cellsAtStake(shapes, loss) };
  }, [line, why, played, isOver, move]);

  return (
    <BoardLayout
      folded
      title={title}
      top={
        <div className={styles.head}>
          <h2>{title}</h2>
          <Button size="small" icon={X} label={t('retry.leave')} onClick={onLeave} />
        </div>
      }
      board={<ExerciseBoard exercise={exercise} lastMove={parent.move} {...{ shapes, focus }} />}
      notices={<Remark glyph={why && GLYPHS[why.kind]}>{feedback}</Remark>}
      dock={<ExerciseControls exercise={exercise} onNext={() => onNext(phase === 'solved')} />}
    >
      {children}
    </BoardLayout>
  );
}

interface RetryProps {
  readonly study: Study;
  readonly review: Review;
  readonly onLeave: () => void;
}

/** One side's mistakes and blunders as puzzles. What is tried here does not join the game. */
export function Retry({ study, review, onLeave }: RetryProps): ReactNode {
  const t = useText();
  const voice = useVoice();
  const hasErred = (side: Side): boolean => mistakesOf(review, side).length > 0;
  const own = study.player ?? study.orientation;
  const [{ side, index, found }, setProgress] = useState({
    side: hasErred(own) ? own : opposite(own),
    index: 0,
    found: 0,
  });
  const mistakes = mistakesOf(review, side);
  const total = mistakes.length;
  const next = (isFound: boolean): void => {
    const progress = { side, index: index + 1, found: found + Number(isFound) };
    if (progress.index < total) setProgress(progress);
    else {
      toast(t('retry.done', { found: progress.found, total }));
      onLeave();
    }
  };
  return (
    <Position
      key={`${side} ${index}`}
      study={study}
      mistake={mistakes[index]}
      title={t('retry.title', { number: index + 1, total })}
      onNext={next}
      onLeave={onLeave}
    >
      <Segmented
        label={t('retry.side')}
        value={side}
        options={SIDES.map((value) => ({
          value,
          label: voice.say(`side.${value}`),
          disabled: !hasErred(value),
        }))}
        onChange={(value) => setProgress({ side: value, index: 0, found: 0 })}
      />
    </Position>
  );
}
