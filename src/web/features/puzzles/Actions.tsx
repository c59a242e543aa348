import { ArrowRight, Eye, Lightbulb, Microscope, SkipForward, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { writeLinkQuery } from '../../../game/link.ts';
import { Button, IconButton, LinkButton } from '../../kit/ui/Button.tsx';
import { type Attempt, HINT_COUNT } from './attempt.ts';
import styles from './puzzles.module.css';
import { useText } from './texts/index.ts';

interface ActionsProps {
  readonly attempt: Attempt;
  readonly onNext: () => void;
}

/** The first button keeps its place whatever it does, and so keeps the keyboard's focus. */
export function Actions({ attempt, onNext }: ActionsProps): ReactNode {
  const t = useText();
  const { phase, isOver, game, side } = attempt;
  const hints = phase.name === 'solving' ? phase.hints : 0;
  let first = { icon: Lightbulb, label: t('hint.ask'), act: () => attempt.hint() };
  if (hints > 0 && hints < HINT_COUNT) first = { ...first, label: t('hint.more') };
  if (phase.name === 'wrong')
    first = { icon: Undo2, label: t('retry'), act: () => attempt.retry() };
  if (isOver) first = { icon: ArrowRight, label: t('next'), act: onNext };
  return (
    <div className={styles.actions}>
      <Button
        kind={isOver || phase.name === 'wrong' ? 'primary' : 'secondary'}
        icon={first.icon}
        onClick={first.act}
      >
        {first.label}
      </Button>
      {isOver ? (
        <LinkButton icon={Microscope} to={`/analysis?${writeLinkQuery(game)}&side=${side}`}>
          {t('analyse')}
        </LinkButton>
      ) : (
        <>
          <Button icon={Eye} onClick={() => attempt.reveal()}>
            {t('reveal')}
          </Button>
          <IconButton icon={SkipForward} label={t('skip')} onClick={onNext} />
        </>
      )}
    </div>
  );
}
