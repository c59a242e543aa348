import { X } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { Shape } from '../../../../board/props.ts';
import type { MoveReview, Review } from '../../../../review/review.ts';
import { playLine } from '../../../../review/steps.ts';
import { snapshotAt } from '../../../../review/verdict.ts';
import { describeLoss } from '../../../../review/wording.ts';
import { opposite, SIDES, type Side } from '../../../../rules/piece.ts';
import { describeError } from '../../../kit/errors/describe-error.ts';
import { playMoveSound } from '../../../kit/sound/sound.ts';
import { BoardLayout } from '../../../kit/ui/BoardLayout.tsx';
import { Button, IconButton } from '../../../kit/ui/Button.tsx';
import { Segmented } from '../../../kit/ui/fields.tsx';
import { toast } from '../../../kit/ui/toast.tsx';
import { Board } from '../../../shared/board/Board.tsx';
import { arrowOf, blowShapes } from '../../../shared/coach/shapes.ts';
import { useVoice } from '../../../shared/coach/use-voice.ts';
import type { Study } from '../../../shared/studies/study.ts';
import { cellsAtStake } from '../arrows.ts';
import { Remark } from '../Remark.tsx';
import { mistakesOf } from './own-mistakes.ts';
import styles from './Retry.module.css';
import { useText } from './texts/en.ts';
import { type Attempt, useAttempt } from './use-attempt.ts';

/** The glyphs whose colours the results take. */
const GLYPHS = { best: 1, good: 1, same: 4, worse: 4, solution: undefined };

function Feedback({ attempt }: { readonly attempt: Attempt }): ReactNode {
  const t = useText();
  const voice = useVoice();
  const { step, result, explanation, error } = attempt;
  if (!result) return error ? describeError(error) : t('retry.checking');
  const best = explanation && voice.move(explanation.bestLine[0]);
  const isPoor = result === 'same' || result === 'worse';
  const why = isPoor && explanation ? describeLoss(voice, explanation) : undefined;
  return [t(`retry.${result}`, { move: voice.move(step), best }), why].join(' ').trim();
}

interface ExerciseProps {
  readonly study: Study;
  readonly mistake: MoveReview;
  readonly title: string;
  readonly onNext: (found: boolean) => void;
  readonly onLeave: () => void;
  readonly children: ReactNode;
}

function Exercise({ study, mistake, title, onNext, onLeave, children }: ExerciseProps): ReactNode {
  const t = useText();
  const voice = useVoice();
  const { parent, move } = mistake.node;
  const before = snapshotAt(study.game, parent);
  const [played] = useMemo(() => playLine(before, [move]), [before, move]);
  const { attempt, play, reveal, clear } = useAttempt(before, mistake);
  const result = attempt?.result;
  const isFound = result === 'best' || result === 'good';
  const isOver = isFound || result === 'solution';
  const shapes = useMemo((): Shape[] => {
    if (!attempt) return [{ ...arrowOf(played, 'red'), weight: 0.5 }];
    if (isOver) return [arrowOf(attempt.step, 'green')];
    const loss = attempt.explanation?.loss;
    return loss ? blowShapes(loss, 'red') : [];
  }, [attempt, played, isOver]);
  const focus = useMemo(() => {
    // The cell that the move went to is still empty, and its level may be too.
    if (!attempt) return [move.from, move.to];
    return cellsAtStake(shapes, isOver ? undefined : attempt.explanation?.loss);
  }, [shapes, attempt, isOver, move]);

  return (
    <BoardLayout
      folded
      title={title}
      top={
        <div className={styles.head}>
          <h2>{title}</h2>
          <IconButton size="small" icon={X} label={t('retry.leave')} onClick={onLeave} />
        </div>
      }
      board={
        <Board
          snapshot={attempt?.step.after ?? before}
          lastMove={attempt?.step.move ?? parent.move}
          orientation={move.side}
          movable={attempt ? 'none' : move.side}
          onMove={(tried) => {
            playMoveSound(tried);
            play(tried);
          }}
          shapes={shapes}
          focus={focus}
        />
      }
      notices={
        <Remark glyph={result && GLYPHS[result]}>
          {attempt ? (
            <Feedback attempt={attempt} />
          ) : (
            t('retry.task', { move: voice.move(played), side: voice.say(`side.${move.side}`) })
          )}
        </Remark>
      }
      dock={
        <>
          <Button kind="quiet" disabled={!attempt} onClick={clear}>
            {t('retry.again')}
          </Button>
          <Button kind="quiet" disabled={isOver} onClick={reveal}>
            {t('retry.reveal')}
          </Button>
          <Button kind={isOver ? 'primary' : 'quiet'} onClick={() => onNext(isFound)}>
            {t(isOver ? 'retry.next' : 'retry.skip')}
          </Button>
        </>
      }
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
    <Exercise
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
    </Exercise>
  );
}
