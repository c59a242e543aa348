import { Eye, List, Play } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { VariantId } from '../../../rules/variant.ts';
import { isVariantId, VARIANTS } from '../../../variants/built-in.ts';
import type { ScreenProps } from '../../kit/navigation/router.ts';
import { useStore } from '../../kit/storage/versioned.ts';
import { BoardLayout } from '../../kit/ui/BoardLayout.tsx';
import { Button, LinkButton } from '../../kit/ui/Button.tsx';
import { Card } from '../../kit/ui/Page.tsx';
import { Board } from '../../shared/board/Board.tsx';
import { ControlRow } from '../../shared/exercise/ControlRow.tsx';
import {
  DRILLS,
  type Drill,
  drillPath,
  drillStore,
} from '../../shared/teaching/training/drill-store.ts';
import { useTrainingText } from '../../shared/teaching/training/texts/en.ts';
import DrillsScreen from './DrillsScreen.tsx';
import styles from './drills.module.css';
import { isSettled } from './round.ts';
import { annotationsOf, focusOf } from './sights.ts';
import { useText } from './texts/en.ts';
import { type Run, useRun } from './use-run.ts';

interface DrillProps {
  readonly variant: VariantId;
  readonly drill: Drill;
}

function Task({ variant, drill, run }: DrillProps & { readonly run: Run }): ReactNode {
  const t = useText();
  const words = useTrainingText();
  const best = useStore(drillStore).best[drillPath(variant, drill)] ?? 0;
  const { stage, round, score, secondsLeft } = run;
  const { snapshot, subject, answers, route } = round.question;
  const role = subject && snapshot.pieces.get(subject)?.role;
  const count = route?.moves ?? answers.length - round.found.length;
  let detail = t(`task.${drill}`, { count, role: role && t(`common.role.${role}`) });
  if (count === 0) detail = t('solved');
  if (stage.name === 'ready') detail = t(`about.${drill}`);
  if (stage.name === 'over')
    detail = t(stage.isRecord ? 'record' : 'result', { count: score, best });
  return (
    <Card className={styles.task}>
      <div>
        <h2>{stage.name === 'over' ? t('over') : words(`drill.${drill}`)}</h2>
        <p role="status">{detail}</p>
      </div>
      {stage.name === 'running' && (
        <dl>
          <dt>{t('seconds')}</dt>
          <dd role="timer">{secondsLeft}</dd>
          <dt>{t('points')}</dt>
          <dd data-testid="score" data-points={round.points}>
            {score}
          </dd>
        </dl>
      )}
    </Card>
  );
}

function DrillView({ variant, drill }: DrillProps): ReactNode {
  const t = useText();
  const words = useTrainingText();
  const best = useStore(drillStore).best[drillPath(variant, drill)];
  const run = useRun(variant, drill);
  const { stage, round, answer } = run;
  const { question } = round;
  const isRunning = stage.name === 'running';
  const isOpen = isRunning && !isSettled(round);
  const focus = useMemo(() => focusOf(question), [question]);
  // The board would show where a tapped piece can go, which is the answer.
  const onCellClick = (cell: string): boolean => {
    if (drill !== 'hanging' || question.snapshot.pieces.has(cell)) answer(cell);
    return isRunning;
  };
  return (
    <BoardLayout
      title={words(`drill.${drill}`)}
      folded
      top={<Task {...{ variant, drill, run }} />}
      board={
        <Board
          snapshot={question.snapshot}
          focus={focus}
          aids={false}
          moveInput={false}
          {...(drill === 'checks'
            ? { movable: isOpen ? 'white' : 'none', onMove: ({ uci }) => answer(uci) }
            : { onCellClick })}
          {...annotationsOf(drill, round)}
        />
      }
      dock={
        <ControlRow>
          <LinkButton kind="quiet" icon={List} to="/drills">
            {t('all')}
          </LinkButton>
          <Button kind="quiet" icon={Eye} disabled={!isOpen} onClick={run.reveal}>
            {t('reveal')}
          </Button>
          <Button
            kind={isRunning ? 'quiet' : 'primary'}
            icon={Play}
            disabled={isRunning}
            onClick={run.start}
          >
            {t(stage.name === 'over' ? 'again' : 'start')}
          </Button>
        </ControlRow>
      }
    >
      <Card title={VARIANTS[variant].name}>
        <p>{t('lead')}</p>
        <strong>{best === undefined ? t('untried') : t('best', { best })}</strong>
      </Card>
    </BoardLayout>
  );
}

export default function DrillScreen({ params }: ScreenProps): ReactNode {
  const { variant } = params;
  const drill = DRILLS.find((known) => known === params.drill);
  if (!drill || !isVariantId(variant)) return <DrillsScreen />;
  return <DrillView key={drillPath(variant, drill)} {...{ variant, drill }} />;
}
