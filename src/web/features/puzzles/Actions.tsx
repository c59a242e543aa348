import { ArrowRight, ChevronLeft, ChevronRight, Lightbulb, SkipForward, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GameNode } from '../../../game/tree.ts';
import { Button, IconButton } from '../../kit/ui/Button.tsx';
import { type Attempt, HINT_COUNT } from './attempt.ts';
import styles from './puzzles.module.css';
import { useText } from './texts/en.ts';

interface ActionsProps {
  readonly attempt: Attempt;
  readonly onNext: () => void;
  readonly onGoTo: (node: GameNode) => void;
}

/** The first button keeps its place whatever it does, and so keeps the keyboard's focus. */
export function Actions({ attempt, onNext, onGoTo }: ActionsProps): ReactNode {
  const t = useText();
  const { phase, isOver, game } = attempt;
  const hints = phase.name === 'solving' ? phase.hints : 0;
  let first = { icon: Lightbulb, label: t('hint.ask'), act: () => attempt.hint() };
  if (hints > 0 && hints < HINT_COUNT) first = { ...first, label: t('hint.more') };
  if (phase.name === 'wrong')
    first = { icon: Undo2, label: t('retry'), act: () => attempt.retry() };
  if (isOver) first = { icon: ArrowRight, label: t('next'), act: onNext };
  const stepTo = (node: GameNode | undefined): { disabled: boolean; onClick?: () => void } => ({
    disabled: !node,
    onClick: node && (() => onGoTo(node)),
  });
  return (
    <div className={styles.actions}>
      <Button
        kind={isOver || phase.name === 'wrong' ? 'primary' : 'quiet'}
        icon={first.icon}
        onClick={first.act}
      >
        {first.label}
      </Button>
      {isOver ? (
        <>
          <IconButton icon={ChevronLeft} label={t('back')} {...stepTo(game.current.parent)} />
          <IconButton
            icon={ChevronRight}
            label={t('forward')}
            {...stepTo(game.current.children[0])}
          />
        </>
      ) : (
        <>
          <Button kind="quiet" onClick={() => attempt.reveal()}>
            {t('reveal')}
          </Button>
          <IconButton icon={SkipForward} label={t('skip')} onClick={onNext} />
        </>
      )}
    </div>
  );
}
