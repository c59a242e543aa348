import { type ReactNode, useMemo } from 'react';
import { type Judge, lineJudge } from '../../../exercise/judge.ts';
import { CHECK_NODES } from '../../../review/evaluate-game.ts';
import { attempt } from '../../kit/errors/attempt.ts';
import { navigate, type ScreenProps } from '../../kit/navigation/router.ts';
import { BoardLayout } from '../../kit/ui/BoardLayout.tsx';
import { Notice } from '../../kit/ui/feedback.tsx';
import { useVoice } from '../../shared/coach/use-voice.ts';
import { parseRetryQuery, type Retry } from '../../shared/debrief/retry-link.ts';
import { searchShared } from '../../shared/engine/shared-engine.ts';
import { betterMoveJudge, type Finding } from '../../shared/exercise/better-move-judge.ts';
import { ExerciseBoard } from '../../shared/exercise/ExerciseBoard.tsx';
import { ExerciseControls } from '../../shared/exercise/ExerciseControls.tsx';
import { useExercise } from '../../shared/exercise/use-exercise.ts';
import { useHelpText } from '../../shared/exercise/use-help-text.ts';
import { LinkError } from '../../shared/share/send/LinkError.tsx';
import { useText } from './coach/texts/en.ts';
import { useAdviceWords } from './coach/use-advice-words.ts';
import styles from './PlayScreen.module.css';

function judgeOf({ played, best }: Retry): Judge<Finding> {
  if (played.move.uci === best) return lineJudge([best]);
  const mistake = { played: played.move, evidence: { bestLine: [best], refutation: [] } };
  return betterMoveJudge(mistake, searchShared, CHECK_NODES);
}

function RetryBoard({ retry }: { readonly retry: Retry }): ReactNode {
  const t = useText();
  const voice = useVoice();
  const { played, best, returnTo } = retry;
  const { danger } = useAdviceWords(played.before.variant);
  const exercise = useExercise(
    useMemo(() => ({ start: retry.played.before, judge: judgeOf(retry) }), [retry]),
  );
  const help = useHelpText(exercise);
  const { phase, why } = exercise;
  const loss = why?.explanation?.loss;
  const task = t(played.move.uci === best ? 'retry.again' : 'retry.better', {
    move: voice.move(played),
  });
  const fault = loss ? danger(loss) : t(why?.kind === 'same' ? 'retry.same' : 'retry.worse');
  const words: Partial<Record<typeof phase, string>> = { solved: t('retry.solved'), wrong: fault };
  return (
    <BoardLayout
      title={t('retry.title')}
      className={styles.retry}
      board={<ExerciseBoard exercise={exercise} />}
      dock={
        <ExerciseControls
          exercise={exercise}
          nextLabel={t('retry.done')}
          onNext={() => navigate(returnTo)}
        />
      }
    >
      <Notice tone={phase === 'solved' ? 'success' : phase === 'wrong' ? 'warning' : 'info'}>
        {words[phase] ?? (help || task)}
      </Notice>
    </BoardLayout>
  );
}

/** One position of a finished game, to be played again. */
export default function RetryScreen({ query }: ScreenProps): ReactNode {
  const { value: retry, error } = useMemo(() => attempt(() => parseRetryQuery(query)), [query]);
  return retry ? <RetryBoard retry={retry} /> : <LinkError error={error} back="/play" />;
}
