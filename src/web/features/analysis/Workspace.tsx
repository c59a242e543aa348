import { type ReactNode, useMemo, useSyncExternalStore } from 'react';
import type { Move } from '../../../game/move.ts';
import { whiteView } from '../../../review/white-view.ts';
import { playMoveSound } from '../../kit/sound/sound.ts';
import { BoardLayout } from '../../kit/ui/BoardLayout.tsx';
import { Card } from '../../kit/ui/Page.tsx';
import { STACKED_LAYOUT, useMediaQuery } from '../../kit/ui/use-media-query.ts';
import { StepButtons } from '../../shared/game/StepButtons.tsx';
import { useKeys } from '../../shared/game/use-keys.ts';
import type { Study } from '../../shared/studies/study.ts';
import { Dock } from './Dock.tsx';
import { EnginePanel } from './EnginePanel.tsx';
import { EvaluationBar } from './EvaluationBar.tsx';
import { MoveTools } from './MoveTools.tsx';
import { MoveTree } from './MoveTree.tsx';
import { OnwardLinks } from './OnwardLinks.tsx';
import { changePreferences, usePreferences } from './preferences-store.ts';
import { ReviewChart } from './review/ReviewChart.tsx';
import { ReviewPanel } from './review/ReviewPanel.tsx';
import { useReview } from './review/use-review.ts';
import { StudyBar } from './StudyBar.tsx';
import { StudyBoard } from './StudyBoard.tsx';
import { boardOutcome, describeResult, pointsOf } from './standing.ts';
import { useText } from './texts/index.ts';
import { useAutosave } from './use-autosave.ts';
import { useLiveEngine } from './use-live-engine.ts';
import styles from './Workspace.module.css';

interface WorkspaceProps {
  readonly study: Study;
  readonly startsReview: boolean;
}

export function Workspace({ study, startsReview }: WorkspaceProps): ReactNode {
  const t = useText();
  const revision = useSyncExternalStore(study.subscribe, study.revision);
  useAutosave(study);
  const { game, orientation, goTo } = study;
  const node = game.current;
  // biome-ignore lint/correctness/useExhaustiveDependencies: the game changes in place
  const snapshot = useMemo(() => game.snapshot(), [game, node]);
  const outcome = boardOutcome(game);
  const stacked = useMediaQuery(STACKED_LAYOUT);

  const { engine, lines } = usePreferences();
  const reviewing = useReview(study, startsReview);
  const { review, running } = reviewing;
  const live = useLiveEngine(game, engine && !running ? lines : 0);
  const best = live.report?.lines[0] ?? study.evaluationOf(node);
  const chance = outcome
    ? pointsOf(outcome)
    : best && whiteView(game.variant, best.score, snapshot.turn).chance;

  const play = (moves: readonly Move[]): void => {
    study.play(moves);
    playMoveSound(moves[moves.length - 1]);
  };
  useKeys({ f: study.flip, l: () => changePreferences({ engine: !engine }) });

  // biome-ignore lint/correctness/useExhaustiveDependencies: spares a long game the engine's reports
  const tree = useMemo(
    () => <MoveTree game={game} result={describeResult(game)} onGoTo={goTo} />,
    [game, goTo, revision, t],
  );
  const graph = (running || review.moves.length > 0) && (
    <ReviewChart game={game} review={review} onGoTo={goTo} />
  );
  const bar = <StudyBar study={study} />;
  const steps = <StepButtons node={node} onGoTo={goTo} />;
  const onward = <OnwardLinks snapshot={snapshot} orientation={orientation} isOver={!!outcome} />;
  return (
    <BoardLayout
      title={t('title')}
      top={!stacked && bar}
      bottom={!stacked && onward}
      board={
        <div className={styles.stage}>
          <EvaluationBar chance={chance} orientation={orientation} idle={!engine} />
          <div className={styles.board}>
            <StudyBoard
              study={study}
              snapshot={snapshot}
              lines={live.report?.lines}
              onPlay={play}
            />
          </div>
          {!stacked && graph && <div className={styles.graph}>{graph}</div>}
        </div>
      }
    >
      <EnginePanel
        live={live}
        outcome={outcome}
        paused={running}
        snapshot={snapshot}
        onPlay={play}
      />
      <Card flush className={styles.moves}>
        {tree}
        <MoveTools study={study} />
        {!stacked && steps}
      </Card>
      {stacked && graph}
      {game.root.children.length > 0 && <ReviewPanel {...reviewing} />}
      {stacked && bar}
      {stacked && onward}
      {stacked && (
        <Dock node={node} reviewing={reviewing}>
          {steps}
        </Dock>
      )}
    </BoardLayout>
  );
}
