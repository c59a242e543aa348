import { ArrowRight, Check, Lightbulb, RotateCcw } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { pieceDataUrl } from '../../../diagram/pieces.ts';
import { Game } from '../../../game/game.ts';
import { writeLinkQuery } from '../../../game/link.ts';
import { displayMove } from '../../../notation/cells.ts';
import { VARIANTS } from '../../../variants/built-in.ts';
import { useCommonText } from '../../kit/i18n/texts/index.ts';
import { Button, LinkButton } from '../../kit/ui/Button.tsx';
import { Card, Row } from '../../kit/ui/Page.tsx';
import { useLevelWords } from '../../shared/teaching/texts/index.ts';
import { type Course, firstOpen, type Lesson, type Step, stepPath, stepsOf } from './course.ts';
import { useLessonTitle } from './LessonList.tsx';
import styles from './lessons.module.css';
import { stepKey, useStepText } from './steps/texts/index.ts';
import { useText } from './texts/index.ts';
import type { AttemptControls } from './use-attempt.ts';

interface TaskCardProps {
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

/** What to do, how it went, and the way on. */
export function TaskCard(props: TaskCardProps): ReactNode {
  const { course, lesson, step, solved, controls } = props;
  const { attempt, hinted, onHint, onRestart } = controls;
  const { status, mistake } = attempt;
  const t = useText();
  const common = useCommonText();
  const stepText = useStepText();
  const titleOf = useLessonTitle();
  const words = useLevelWords(VARIANTS[course.variant]);
  const steps = stepsOf(course);
  const next = steps[steps.indexOf(step) + 1] ?? firstOpen(steps, solved);
  const isOver = status === 'solved' || status === 'failed';

  const actions = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isOver) actions.current?.querySelector<HTMLElement>('a, button')?.focus();
  }, [isOver]);

  return (
    <Card className={styles.task} data-status={status}>
      <header>
        <img src={pieceDataUrl({ side: 'white', role: lesson.emblem })} alt="" />
        <h2>{titleOf(lesson)}</h2>
        <StepLinks {...props} />
      </header>
      <div className={styles.words} aria-live="polite">
        {status === 'solved' ? (
          <p>
            <strong>{t('right')}</strong> {stepText(stepKey(course.id, step.id, 'done'), words)}{' '}
            {!next && t('finished')}
          </p>
        ) : (
          <p>{stepText(stepKey(course.id, step.id, 'task'), words)}</p>
        )}
        {mistake && !hinted && <p className={styles.mistake}>{t(`mistake.${mistake}`)}</p>}
        {hinted && (
          <p className="visually-hidden">{t('hintMove', { move: displayMove(hinted.san) })}</p>
        )}
      </div>
      <Row fill ref={actions}>
        {status === 'solved' && (
          <LinkButton
            kind="primary"
            icon={ArrowRight}
            to={next ? stepPath(course, next) : `/?${writeLinkQuery(new Game(course.variant))}`}
          >
            {t(next ? 'next' : 'play')}
          </LinkButton>
        )}
        {!isOver && (
          <Button icon={Lightbulb} disabled={status === 'replying'} onClick={onHint}>
            {t('hint')}
          </Button>
        )}
        <Button
          kind={status === 'failed' ? 'primary' : 'quiet'}
          icon={RotateCcw}
          onClick={onRestart}
        >
          {status === 'failed' ? common('retry') : t('restart')}
        </Button>
      </Row>
    </Card>
  );
}
