import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { Exercise } from '../../../exercise/exercise.ts';
import { movesOf } from '../../../exercise/judge.ts';
import type { Game } from '../../../game/game.ts';
import { Snapshot } from '../../../game/snapshot.ts';
import { opposite } from '../../../rules/piece.ts';
import type { Probe } from '../../../tables/probe.ts';
import { navigate } from '../../kit/navigation/router.ts';
import { BoardLayout } from '../../kit/ui/BoardLayout.tsx';
import { Notice } from '../../kit/ui/feedback.tsx';
import { TableWait } from '../../shared/endings/TableWait.tsx';
import { useProbe } from '../../shared/endings/use-tables.ts';
import { ExerciseBoard } from '../../shared/exercise/ExerciseBoard.tsx';
import { ExerciseControls } from '../../shared/exercise/ExerciseControls.tsx';
import { useExercise } from '../../shared/exercise/use-exercise.ts';
import { useHelpText } from '../../shared/exercise/use-help-text.ts';
import { describeOutcome } from '../../shared/game/outcome.ts';
import { ExercisePicker } from './ExercisePicker.tsx';
import type { ExerciseId } from './exercises.ts';
import { type Finish, tableJudge } from './judge.ts';
import { practicePath } from './practice.ts';
import { useText } from './texts/en.ts';

function Standing({ exercise, probe }: { exercise: Exercise<Finish>; probe?: Probe }): ReactNode {
  const t = useText();
  const help = useHelpText(exercise);
  const { phase, why, line, start } = exercise;
  const count = Math.ceil(line.length / 2);
  if (help) return <Notice>{help}</Notice>;
  if (phase === 'solved') {
    const par = why?.par ?? count;
    return <Notice tone="success">{t(count > par ? 'mated' : 'perfect', { count, par })}</Notice>;
  }
  if (phase === 'wrong') {
    const reason = why?.outcome ? describeOutcome(why.outcome).reason : t('spoilt');
    return <Notice tone="warning">{reason}</Notice>;
  }
  if (phase === 'shown' && count > 0) return <Notice>{t('shown', { count })}</Notice>;
  if (phase !== 'shown' && !probe) return <Notice>{t('waiting')}</Notice>;
  if (probe?.result !== 'win')
    return <Notice tone="warning">{t(count === 0 ? 'notWon' : 'spoilt')}</Notice>;
  return <Notice>{t(`toGo.${start.turn}`, { count: probe.mateIn ?? 0 })}</Notice>;
}

interface PracticeBoardProps {
  readonly ending: ExerciseId | undefined;
  /** As it stood in the address when it was opened. */
  readonly game: Game;
}

/** The player against the table's longest defence. */
export function PracticeBoard({ ending, game }: PracticeBoardProps): ReactNode {
  const t = useText();
  const [asked, setAsked] = useState<Snapshot>();
  const answer = useProbe(asked);
  const { client } = answer;
  const [options] = useState(() => {
    const start = Snapshot.fromFen(game.rules, game.startFen);
    const moves = game.history();
    const judge = tableJudge(start, (position) => client.probe(position));
    return { start, judge, played: moves.slice(0, moves.length - (moves.length % 2)) };
  });
  const exercise = useExercise(options);
  const { phase, line, start, canMove } = exercise;
  const reached = phase === 'open' ? (line.at(-1)?.after ?? start) : undefined;
  if (reached !== asked) setAsked(reached);

  // A move of the address that has no reply yet, such as the mate, is judged again.
  useEffect(() => {
    const { move, ply } = game.current;
    if (move && ply % 2 === 1) void exercise.play(move);
  }, [exercise, game]);
  const path = phase === 'shown' ? undefined : practicePath(ending, game, movesOf(line));
  useEffect(() => {
    if (path) navigate(path, { replace: true });
  }, [path]);

  const focus = useMemo(() => {
    const position = reached ?? start;
    return [position.king(opposite(start.turn)) ?? [], ...position.pieces.keys()].flat();
  }, [reached, start]);
  const probe = answer.value;
  const isWaiting = answer.progress !== undefined || answer.error !== undefined;
  return (
    <BoardLayout
      folded
      title={t('title')}
      board={
        <ExerciseBoard
          exercise={exercise}
          focus={exercise.ply === 0 ? focus : undefined}
          movable={canMove && probe?.result === 'win' ? start.turn : 'none'}
        />
      }
      notices={isWaiting ? <TableWait {...answer} /> : <Standing {...{ exercise, probe }} />}
      dock={
        <ExerciseControls
          exercise={exercise}
          nextLabel={t('another')}
          onNext={ending && (() => navigate(practicePath(ending)))}
        />
      }
    >
      <ExercisePicker exercise={ending} />
    </BoardLayout>
  );
}
