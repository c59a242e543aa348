import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { pieceDataUrl } from '../../../diagram/pieces.ts';
import type { Exercise } from '../../../exercise/exercise.ts';
import { describeLoss } from '../../../review/wording.ts';
import { VARIANTS } from '../../../variants/built-in.ts';
import { pieceValue } from '../../../variants/values.ts';
import { useLanguage } from '../../kit/i18n/language.ts';
import { Card } from '../../kit/ui/Page.tsx';
import { useVoice } from '../../shared/coach/use-voice.ts';
import { useHelpText } from '../../shared/exercise/use-help-text.ts';
import {
  type Course,
  gamePath,
  type Lesson,
  type Step,
  stepAfter,
  stepPath,
} from '../../shared/teaching/courses/course.ts';
import { stepKey } from '../../shared/teaching/courses/steps/step-key.ts';
import { useStepText } from '../../shared/teaching/courses/steps/texts/en.ts';
import { useLessonTitle } from '../../shared/teaching/courses/use-lessons.ts';
import { useLevelWords } from '../../shared/teaching/level-words.ts';
import type { Fault } from './judge.ts';
import styles from './lessons.module.css';
import { useText } from './texts/en.ts';

export interface TaskCardProps {
  readonly course: Course;
  readonly lesson: Lesson;
  readonly step: Step;
  readonly solved: readonly string[];
  readonly exercise: Exercise<Fault>;
}

function StepLinks({ course, lesson, step, solved }: TaskCardProps): ReactNode {
  const t = useText();
  return lesson.steps.map((other, index) => {
    const name = t('step', { number: index + 1, total: lesson.steps.length });
    const isSolved = solved.includes(other.id);
    return (
      <a
        key={other.id}
        href={`#${stepPath(course, other)}`}
        aria-label={isSolved ? `${name}, ${t('solved')}` : name}
        aria-current={other === step ? 'step' : undefined}
      >
        {isSolved ? <Check size={15} aria-hidden /> : index + 1}
      </a>
    );
  });
}

/** What to do, and how it went. */
export function TaskCard(props: TaskCardProps): ReactNode {
  const { course, lesson, step, solved, exercise } = props;
  const { phase, why, line, start } = exercise;
  const last = line.at(-1);
  const help = useHelpText(exercise);
  const t = useText();
  const stepText = useStepText();
  const titleOf = useLessonTitle();
  const voice = useVoice();
  const variant = VARIANTS[course.variant];
  const number = new Intl.NumberFormat(useLanguage());
  const values = {
    ...useLevelWords(variant),
    ...Object.fromEntries(
      variant.roles.map((role) => [role, number.format(pieceValue(variant, role))]),
    ),
    cells: last?.after.reach(last.move.to).length,
  };
  const say = (part: 'task' | 'done'): string =>
    stepText(stepKey(course.variant, step.id, part), values);
  const fault =
    why &&
    ((why.explanation && describeLoss(voice, why.explanation)) ??
      t(`mistake.${why.mistake}`, values));

  return (
    <Card className={styles.task} data-status={phase}>
      <header>
        <img src={pieceDataUrl({ side: start.turn, role: lesson.emblem })} alt="" />
        <h2>{titleOf(lesson)}</h2>
        <StepLinks {...props} />
      </header>
      <div className={styles.words} aria-live="polite">
        {phase === 'solved' && (
          <p>
            <strong>{t('right')}</strong> {say('done')}{' '}
            {!stepAfter(course, step, solved) && (
              <>
                {t('finished')} <a href={`#${gamePath(course)}`}>{t('play')}</a>
              </>
            )}
          </p>
        )}
        {phase === 'shown' && <p>{say('done')}</p>}
        {!exercise.isOver && !fault && <p>{say('task')}</p>}
        {fault && <p className={styles.mistake}>{fault}</p>}
        {help && <p className={phase === 'failed' ? styles.mistake : 'visually-hidden'}>{help}</p>}
      </div>
    </Card>
  );
}
