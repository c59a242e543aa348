import { type ReactNode, useEffect, useMemo } from 'react';
import { Snapshot } from '../../../game/snapshot.ts';
import { VARIANTS } from '../../../variants/built-in.ts';
import { attempt } from '../../kit/errors/attempt.ts';
import { describeError } from '../../kit/errors/describe-error.ts';
import { navigate, type ScreenProps } from '../../kit/navigation/router.ts';
import { BoardLayout } from '../../kit/ui/BoardLayout.tsx';
import { DeadEnd } from '../../kit/ui/feedback.tsx';
import { Board } from '../../shared/board/Board.tsx';
import { hasTable } from '../../shared/endings/has-table.ts';
import { TableWait } from '../../shared/endings/TableWait.tsx';
import { useTables } from '../../shared/endings/use-tables.ts';
import { ExercisePicker } from './ExercisePicker.tsx';
import { EXERCISES, type ExerciseId } from './exercises.ts';
import { PracticeBoard } from './PracticeBoard.tsx';
import { practicePath, readPractice } from './practice.ts';
import { useText } from './texts/en.ts';

function Dealing({ exercise }: { readonly exercise: ExerciseId }): ReactNode {
  const t = useText();
  const { variant, army } = EXERCISES[exercise];
  const empty = useMemo(() => Snapshot.empty(variant), [variant]);
  const answer = useTables(exercise, (client) => client.deal(VARIANTS[variant], army));
  const startFen = answer.value;
  useEffect(() => {
    if (!startFen) return;
    const path = practicePath(exercise, { rules: variant, startFen });
    navigate(path, { replace: true });
  }, [exercise, variant, startFen]);
  return (
    <BoardLayout
      title={t('title')}
      board={<Board snapshot={empty} />}
      notices={<TableWait {...answer} />}
    >
      <ExercisePicker exercise={exercise} />
    </BoardLayout>
  );
}

export default function EndingsScreen({ query }: ScreenProps): ReactNode {
  const t = useText();
  const { value: practice, error } = useMemo(() => attempt(() => readPractice(query)), [query]);
  const refuse = (reason: string): ReactNode => (
    <DeadEnd title={t('title')} to="/endings" way={t('another')}>
      {reason}
    </DeadEnd>
  );
  if (!practice) return refuse(describeError(error));
  const { game, exercise } = practice;
  if (!game) return exercise && <Dealing exercise={exercise} />;
  if (!hasTable(Snapshot.fromFen(game.rules, game.startFen))) return refuse(t('noTable'));
  return <PracticeBoard key={practicePath(exercise, game)} ending={exercise} game={game} />;
}
