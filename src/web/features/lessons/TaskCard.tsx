import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { pieceDataUrl } from '../../../diagram/pieces.ts';
import { displayMove } from '../../../notation/cells.ts';
import { describeLoss } from '../../../review/wording.ts';
import { VARIANTS } from '../../../variants/built-in.ts';
import { pieceValue } from '../../../variants/values.ts';
import { useLanguage } from '../../kit/i18n/language.ts';
import { Card } from '../../kit/ui/Page.tsx';
import { useVoice } from '../../shared/coach/use-voice.ts';
import { useLevelWords } from '../../shared/teaching/level-words.ts';
import { type Course, type Lesson, type Step, stepAfter, stepPath } from './course.ts';
import { useLessonTitle } from './LessonList.tsx';
import styles from './lessons.module.css';
import { stepKey } from './steps/step-key.ts';
import { useStepText } from './steps/texts/en.ts';
import { useText } from './texts/en.ts';
import type { AttemptControls } from './use-attempt.ts';

export interface TaskCardProps {
  readonly course: Course;
  readonly lesson: Lesson;
  readonly step: Step;
  readonly solved: readonly string[];
  readonly controls: AttemptControls;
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
  const { course, lesson, step, solved, controls } = props;
  const { attempt, hinted, explanation } = controls;
  const { status, mistake, snapshot, lastMove } = attempt;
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
    cells: lastMove && snapshot.reach(lastMove.to).length,
  };
  const say = (part: 'task' | 'done'): string =>
    stepText(stepKey(course.variant, step.id, part), values);
  const fault =
    mistake &&
    !hinted &&
    ((explanation && describeLoss(voice, explanation)) ?? t(`mistake.${mistake}`, values));

  return (
    <Card className={styles.task} data-status={status}>
      <header>
        <img src={pieceDataUrl({ side: attempt.side, role: lesson.emblem })} alt="" />
        <h2>{titleOf(lesson)}</h2>
        <StepLinks {...props} />
      </header>
      <div className={styles.words} aria-live="polite">
        {status === 'solved' && (
          <p>
            <strong>{t('right')}</strong> {say('done')}{' '}
            {!stepAfter(course, step, solved) && t('finished')}
          </p>
        )}
        {status !== 'solved' && status !== 'failed' && <p>{say('task')}</p>}
        {fault && <p className={styles.mistake}>{fault}</p>}
        {hinted && (
          <p className="visually-hidden">{t('hintMove', { move: displayMove(hinted.san) })}</p>
        )}
      </div>
    </Card>
  );
}
