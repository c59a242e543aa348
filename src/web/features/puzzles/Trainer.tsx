import { Microscope } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { type Puzzle, themesOf } from '../../../exercise/puzzles/puzzle.ts';
import { writeLinkQuery } from '../../../game/link.ts';
import type { Move } from '../../../game/move.ts';
import { opposite } from '../../../rules/piece.ts';
import type { VariantId } from '../../../rules/variant.ts';
import { describeError } from '../../kit/errors/describe-error.ts';
import { BoardLayout } from '../../kit/ui/BoardLayout.tsx';
import { LinkButton } from '../../kit/ui/Button.tsx';
import { Card } from '../../kit/ui/Page.tsx';
import { toast } from '../../kit/ui/toast.tsx';
import { Board } from '../../shared/board/Board.tsx';
import { MoveList } from '../../shared/game/MoveList.tsx';
import { useGame } from '../../shared/game/use-game.ts';
import { useKeys } from '../../shared/game/use-keys.ts';
import { Stipulation } from '../../shared/solver/Stipulation.tsx';
import { Actions } from './Actions.tsx';
import styles from './puzzles.module.css';
import { RatingBadge } from './RatingBadge.tsx';
import { annotationsOf, focusOf } from './sights.ts';
import { useText } from './texts/en.ts';
import { useAttempt } from './use-attempt.ts';
import { useRemark } from './use-remark.ts';

interface TrainerProps {
  readonly variant: VariantId;
  readonly puzzle: Puzzle;
  readonly onNext: () => void;
  /** The head of the panel. */
  readonly children: ReactNode;
}

export function Trainer({ variant, puzzle, onNext, children }: TrainerProps): ReactNode {
  const t = useText();
  const attempt = useAttempt(variant, puzzle);
  const { game, side, isOver, phase } = attempt;
  const { node, snapshot, lastMove, goTo } = useGame(game);
  const focus = useMemo(() => focusOf(attempt), [attempt]);
  const [isFlipped, setFlipped] = useState(false);
  const flip = (): void => setFlipped(!isFlipped);
  const play = (move: Move): void => {
    attempt.play(move).catch((error: unknown) => toast(describeError(error)));
  };
  useKeys({
    f: flip,
    ArrowLeft: () => goTo(node.parent ?? node),
    ArrowRight: () => goTo(node.children[0] ?? node),
    Home: () => goTo(game.root),
    End: () => goTo(game.mainline().at(-1) ?? node),
  });
  const { headline, detail, tone } = useRemark(attempt);
  const themes = themesOf(puzzle).map((theme) => t(`choice.${theme}`));

  return (
    <BoardLayout
      title={t('title')}
      folded
      top={
        <Card className={styles.task} data-tone={tone}>
          <div role="status" data-testid="coach">
            <Stipulation side={side} title={headline}>
              {detail}
            </Stipulation>
          </div>
          <RatingBadge puzzle={puzzle} />
        </Card>
      }
      board={
        <Board
          snapshot={snapshot}
          orientation={isFlipped ? opposite(side) : side}
          onFlip={flip}
          lastMove={lastMove ?? puzzle.lastMove}
          focus={node === game.root ? focus : undefined}
          movable={attempt.canMove ? side : 'none'}
          locked={phase.name === 'solving' && !attempt.canMove ? 'earlier' : undefined}
          onMove={play}
          {...annotationsOf(attempt)}
        />
      }
      dock={<Actions attempt={attempt} onNext={onNext} onGoTo={goTo} />}
    >
      {children}
      <Card flush className={styles.moves}>
        <MoveList game={game} onGoTo={goTo} placeholder={t('noMoves')} />
        {isOver && (
          <div className={styles.about}>
            <p>
              {themes.join(' · ')}
              <br />
              {t('rated', { rating: puzzle.rating })}
            </p>
            <LinkButton
              size="small"
              icon={Microscope}
              to={`/analysis?${writeLinkQuery(game)}&side=${side}`}
            >
              {t('analyse')}
            </LinkButton>
          </div>
        )}
      </Card>
    </BoardLayout>
  );
}
