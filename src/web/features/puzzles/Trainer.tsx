import { type ReactNode, useState } from 'react';
import type { BoardProps } from '../../../board/props.ts';
import type { Move } from '../../../game/move.ts';
import { opposite } from '../../../rules/piece.ts';
import type { VariantId } from '../../../rules/variant.ts';
import { describeError } from '../../kit/errors/describe-error.ts';
import { BoardLayout } from '../../kit/ui/BoardLayout.tsx';
import { Card } from '../../kit/ui/Page.tsx';
import { toast } from '../../kit/ui/toast.tsx';
import { STACKED_LAYOUT, useMediaQuery } from '../../kit/ui/use-media-query.ts';
import { Board } from '../../shared/board/Board.tsx';
import { MoveList } from '../../shared/game/MoveList.tsx';
import { StepButtons } from '../../shared/game/StepButtons.tsx';
import { useGame } from '../../shared/game/use-game.ts';
import { useKeys } from '../../shared/game/use-keys.ts';
import { Stipulation } from '../../shared/solver/Stipulation.tsx';
import { Actions } from './Actions.tsx';
import { type Attempt, HINT_COUNT } from './attempt.ts';
import { gradeOf, mateLength, type Puzzle } from './puzzle.ts';
import styles from './puzzles.module.css';
import { useText } from './texts/index.ts';
import { useAttempt } from './use-attempt.ts';
import { useRemark } from './use-remark.ts';

interface TrainerProps {
  readonly variant: VariantId;
  readonly puzzle: Puzzle;
  readonly onNext: () => void;
  /** The foot of the panel. */
  readonly children: ReactNode;
}

/** Hints, and a wrong move with its refutation. */
function annotationsOf({ phase, wanted, game }: Attempt): Pick<BoardProps, 'marks' | 'shapes'> {
  const last = game.current.move;
  if (phase.name === 'wrong' && last === phase.move)
    return { marks: [{ cell: last.to, kind: 'error' }] };
  if (phase.name === 'wrong' && last && last === phase.reply)
    return { shapes: [{ from: last.from, to: last.to, brush: 'red' }] };
  if (phase.name !== 'solving' || phase.hints === 0 || !wanted) return {};
  const { from, to } = wanted;
  return {
    marks: [{ cell: from, kind: 'hint' }],
    shapes: phase.hints === HINT_COUNT ? [{ from, to, brush: 'green' }] : undefined,
  };
}

export function Trainer({ variant, puzzle, onNext, children }: TrainerProps): ReactNode {
  const t = useText();
  const attempt = useAttempt(variant, puzzle);
  const { game, side } = attempt;
  const { node, snapshot, lastMove, goTo } = useGame(game);
  const [isFlipped, setFlipped] = useState(false);
  const flip = (): void => setFlipped(!isFlipped);
  const play = (move: Move): void => {
    attempt.play(move).catch((error: unknown) => toast(describeError(error)));
  };
  useKeys({ f: flip });

  const task = t(`task.${side}`, { count: mateLength(puzzle) });
  const { headline, detail, tone } = useRemark(attempt);
  // On a phone the panel is out of sight below the board, so the remark takes the task's place.
  const isStacked = useMediaQuery(STACKED_LAYOUT);

  return (
    <BoardLayout
      title={t('title')}
      className={styles.trainer}
      top={
        isStacked ? (
          <Card role="status" data-testid="coach" className={styles.task} data-tone={tone}>
            <Stipulation side={side} title={tone || attempt.isOver ? headline : task}>
              {detail}
            </Stipulation>
          </Card>
        ) : (
          <Card className={styles.task}>
            <Stipulation side={side} title={task}>
              {snapshot.variant.name} · {t(`grade.${gradeOf(puzzle)}`)}
            </Stipulation>
          </Card>
        )
      }
      board={
        <Board
          snapshot={snapshot}
          orientation={isFlipped ? opposite(side) : side}
          onFlip={flip}
          lastMove={lastMove ?? puzzle.lastMove}
          movable={attempt.canMove ? side : 'none'}
          onMove={play}
          {...annotationsOf(attempt)}
        />
      }
    >
      <Card className={styles.coach} data-tone={isStacked ? undefined : tone}>
        {!isStacked && (
          <div role="status" data-testid="coach" className={styles.remark}>
            <h2>{headline}</h2>
            <p>{detail}</p>
          </div>
        )}
        <Actions attempt={attempt} onNext={onNext} />
      </Card>
      <Card flush className={styles.moves}>
        <MoveList game={game} onGoTo={goTo} placeholder={t('noMoves')} />
        <StepButtons node={node} onGoTo={goTo} />
      </Card>
      {children}
    </BoardLayout>
  );
}
