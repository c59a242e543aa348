import { Microscope } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { type Puzzle, themesOf } from '../../../exercise/puzzles/puzzle.ts';
import { Game } from '../../../game/game.ts';
import { writeLineQuery } from '../../../game/link.ts';
import type { VariantId } from '../../../rules/variant.ts';
import { BoardLayout } from '../../kit/ui/BoardLayout.tsx';
import { LinkButton } from '../../kit/ui/Button.tsx';
import { Card } from '../../kit/ui/Page.tsx';
import { ExerciseBoard } from '../../shared/exercise/ExerciseBoard.tsx';
import { ExerciseControls } from '../../shared/exercise/ExerciseControls.tsx';
import { MoveList } from '../../shared/game/MoveList.tsx';
import { Stipulation } from '../../shared/solver/Stipulation.tsx';
import styles from './puzzles.module.css';
import { RatingBadge } from './RatingBadge.tsx';
import { focusOf, threatOf } from './sights.ts';
import { useText } from './texts/en.ts';
import { usePuzzle } from './use-puzzle.ts';
import { useRemark } from './use-remark.ts';

interface TrainerProps {
  readonly variant: VariantId;
  readonly puzzle: Puzzle;
  /** The day whose puzzle this is. */
  readonly day?: number;
  readonly onNext: () => void;
  /** The head of the panel. */
  readonly children: ReactNode;
}

export function Trainer({ variant, puzzle, day, onNext, children }: TrainerProps): ReactNode {
  const t = useText();
  const exercise = usePuzzle(variant, puzzle, day);
  const { start, line, ply, isOver, hinted } = exercise;
  const side = start.turn;
  const focus = useMemo(() => focusOf(start, puzzle), [start, puzzle]);
  const threat = hinted && line.length === 0 ? threatOf(start, puzzle) : undefined;
  const game = useMemo(() => {
    const played = new Game(variant, { fen: puzzle.fen });
    for (const { move } of line) played.play(move);
    played.goTo(played.mainline()[ply - 1] ?? played.root);
    return played;
  }, [variant, puzzle, line, ply]);
  const { headline, detail, tone } = useRemark(exercise, puzzle);
  const themes = themesOf(puzzle).map((theme) => t(`choice.${theme}`));

  return (
    <BoardLayout
      title={t(day ? 'daily' : 'title')}
      folded
      top={
        <Card className={styles.task} data-tone={tone}>
          <div role="status" data-testid="coach">
            {day && <small className="muted">{t('daily')}</small>}
            <Stipulation side={side} title={headline}>
              {detail}
            </Stipulation>
          </div>
          <RatingBadge puzzle={puzzle} />
        </Card>
      }
      board={
        <ExerciseBoard
          exercise={exercise}
          lastMove={puzzle.lastMove}
          focus={ply === 0 ? focus : undefined}
          shapes={threat && [{ from: threat.from, to: threat.to, brush: 'red' }]}
        />
      }
      dock={<ExerciseControls exercise={exercise} onNext={onNext} />}
    >
      {children}
      <Card flush className={styles.moves}>
        <MoveList
          game={game}
          onGoTo={(node) => exercise.goTo(node.ply)}
          placeholder={t('noMoves')}
        />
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
              to={`/analysis?${writeLineQuery(game)}&side=${side}`}
            >
              {t('analyse')}
            </LinkButton>
          </div>
        )}
      </Card>
    </BoardLayout>
  );
}
