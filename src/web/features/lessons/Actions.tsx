import { ArrowRight, Lightbulb, RotateCcw } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { Game } from '../../../game/game.ts';
import { writeLinkQuery } from '../../../game/link.ts';
import { useCommonText } from '../../kit/i18n/texts/en.ts';
import { Button, LinkButton } from '../../kit/ui/Button.tsx';
import { stepAfter, stepPath, stepsOf } from './course.ts';
import { COURSES } from './courses.ts';
import styles from './lessons.module.css';
import type { TaskCardProps } from './TaskCard.tsx';
import { useText } from './texts/en.ts';

/** Help while the step is open, and then the way on. */
export function Actions({ course, step, solved, controls }: TaskCardProps): ReactNode {
  const { attempt, onHint, onRestart } = controls;
  const { status } = attempt;
  const t = useText();
  const common = useCommonText();
  const next = stepAfter(course, step, solved);
  const sequel = COURSES.slice(COURSES.indexOf(course) + 1).find(
    ({ variant }) => variant === course.variant,
  );
  const isOver = status === 'solved' || status === 'failed';

  const actions = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isOver) actions.current?.querySelector<HTMLElement>('a, button')?.focus();
  }, [isOver]);

  return (
    <div className={styles.actions} ref={actions}>
      {status === 'solved' && (
        <LinkButton
          kind="primary"
          icon={ArrowRight}
          to={next ? stepPath(course, next) : `/new?${writeLinkQuery(new Game(course.variant))}`}
        >
          {t(next ? 'next' : 'play')}
        </LinkButton>
      )}
      {!isOver && (
        <Button kind="quiet" icon={Lightbulb} disabled={status === 'replying'} onClick={onHint}>
          {t('hint')}
        </Button>
      )}
      {status === 'solved' && !next && sequel ? (
        <LinkButton to={stepPath(sequel, stepsOf(sequel)[0])}>{t('toStrategy')}</LinkButton>
      ) : (
        <Button
          kind={status === 'failed' ? 'primary' : 'quiet'}
          icon={RotateCcw}
          onClick={onRestart}
        >
          {status === 'failed' ? common('retry') : t('restart')}
        </Button>
      )}
    </div>
  );
}
