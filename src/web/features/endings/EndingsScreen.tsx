import { type ReactNode, useEffect, useMemo } from 'react';
import { Snapshot } from '../../../game/snapshot.ts';
import { VARIANTS } from '../../../variants/built-in.ts';
import { describeError } from '../../kit/errors/describe-error.ts';
import type { ScreenProps } from '../../kit/navigation/feature.ts';
import { navigate } from '../../kit/navigation/router.ts';
import { BoardLayout } from '../../kit/ui/BoardLayout.tsx';
import { LinkButton } from '../../kit/ui/Button.tsx';
import { Notice } from '../../kit/ui/feedback.tsx';
import { Page } from '../../kit/ui/Page.tsx';
import { Board } from '../../shared/board/Board.tsx';
import { hasTable } from '../../shared/endings/has-table.ts';
import { TableWait } from '../../shared/endings/TableWait.tsx';
import type { TableClient } from '../../shared/endings/table-client.ts';
import { useTables } from '../../shared/endings/use-tables.ts';
import { ExercisePicker } from './ExercisePicker.tsx';
import { EXERCISES, type ExerciseId } from './exercises.ts';
import { PracticeBoard } from './PracticeBoard.tsx';
import { practicePath, readPractice } from './practice.ts';
import { useText } from './texts/en.ts';

function deal(client: TableClient, id: ExerciseId): Promise<string | undefined> {
  return client.deal(VARIANTS[EXERCISES[id].variant], EXERCISES[id].army);
}

function Dealing({ exercise }: { readonly exercise: ExerciseId }): ReactNode {
  const t = useText();
  const { variant } = EXERCISES[exercise];
  const empty = useMemo(() => Snapshot.empty(variant), [variant]);
  const answer = useTables(exercise, deal);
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

function Refusal({ reason }: { readonly reason: string }): ReactNode {
  const t = useText();
  return (
    <Page narrow title={t('title')}>
      <Notice tone="danger" actions={<LinkButton to="/endings">{t('another')}</LinkButton>}>
        {reason}
      </Notice>
    </Page>
  );
}

export default function EndingsScreen({ query }: ScreenProps): ReactNode {
  const t = useText();
  const practice = useMemo(() => {
    try {
      return readPractice(query);
    } catch (error) {
      return { error };
    }
  }, [query]);
  if ('error' in practice) return <Refusal reason={describeError(practice.error)} />;
  const { game, exercise } = practice;
  if (!game) return exercise && <Dealing exercise={exercise} />;
  if (!hasTable(Snapshot.fromFen(game.rules, game.startFen)))
    return <Refusal reason={t('noTable')} />;
  return <PracticeBoard key={practicePath(exercise, game)} ending={exercise} game={game} />;
}
