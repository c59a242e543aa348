import { BookOpen } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useMemo, useState } from 'react';
import type { Move } from '../../../game/move.ts';
import type { Snapshot } from '../../../game/snapshot.ts';
import { recordedScore } from '../../../review/comments.ts';
import { whiteView } from '../../../review/white-view.ts';
import { MAX_MEN } from '../../../tables/coverage.ts';
import { playMoveSound } from '../../kit/sound/sound.ts';
import { BoardLayout } from '../../kit/ui/BoardLayout.tsx';
import { Button } from '../../kit/ui/Button.tsx';
import { Spinner } from '../../kit/ui/feedback.tsx';
import { optionsOf, Segmented } from '../../kit/ui/fields.tsx';
import { Card } from '../../kit/ui/Page.tsx';
import { STACKED_LAYOUT, useMediaQuery } from '../../kit/ui/use-media-query.ts';
import { StepButtons } from '../../shared/game/StepButtons.tsx';
import { useKeys } from '../../shared/game/use-keys.ts';
import type { Study } from '../../shared/studies/study.ts';
import { ChapterBar } from './chapters/ChapterBar.tsx';
import type { Preview } from './EngineLine.tsx';
import { EnginePanel } from './EnginePanel.tsx';
import { EvaluationBar } from './EvaluationBar.tsx';
import { MoveTools } from './MoveTools.tsx';
import { MoveTree } from './MoveTree.tsx';
import { OnwardLinks } from './OnwardLinks.tsx';
import { changePreferences, usePreferences } from './preferences-store.ts';
import { ReviewChart } from './review/ReviewChart.tsx';
import { ReviewPanel } from './review/ReviewPanel.tsx';
import type { Reviewing } from './review/use-review.ts';
import { StudyBar } from './StudyBar.tsx';
import { StudyBoard } from './StudyBoard.tsx';
import { boardOutcome, pointsOf } from './standing.ts';
import { useText } from './texts/en.ts';
import { useLiveEngine } from './use-live-engine.ts';
import { useThreat } from './use-threat.ts';
import { Word } from './Word.tsx';
import styles from './Workspace.module.css';

const ExactValues = lazy(() => import('./ExactValues.tsx'));
const Explorer = lazy(() => import('./explorer/Explorer.tsx'));

/** Where the panel has room for one of its parts at a time. */
const SMALL_SCREEN = '(width < 900px), (height < 480px)';
const TABS = ['moves', 'engine', 'review', 'game'] as const;

interface DeskProps {
  readonly study: Study;
  readonly reviewing: Reviewing;
  readonly onRetry: (() => void) | undefined;
  readonly onSolve: (() => void) | undefined;
}

/** The analysis board with its engine, moves and review. */
export function Desk({ study, reviewing, onRetry, onSolve }: DeskProps): ReactNode {
  const t = useText();
  const { game, orientation, goTo } = study;
  const { review, running } = reviewing;
  const node = game.current;
  // biome-ignore lint/correctness/useExhaustiveDependencies: the game changes in place
  const snapshot = useMemo(() => game.snapshot(), [game, node]);
  const outcome = boardOutcome(game);
  const isSmall = useMediaQuery(SMALL_SCREEN);
  const isUpright = useMediaQuery(STACKED_LAYOUT);
  const isReviewed = running || review.moves.length > 0;
  const [tab, setTab] = useState<(typeof TABS)[number]>(isReviewed ? 'review' : 'moves');
  const [isExploring, setExploring] = useState(false);
  // On a small screen the explorer takes the tabs' place.
  const isInView = (name: typeof tab): boolean => !isSmall || (tab === name && !isExploring);

  const { engine, lines } = usePreferences();
  const threats = useThreat(snapshot);
  const toggleThreat = outcome || game.inCheck() ? undefined : threats.toggle;
  const live = useLiveEngine(game, engine && !running && !threats.isSearching ? lines : 0);
  const best = live.report?.lines[0] ?? study.evaluationOf(node);
  const recorded = recordedScore(game, node);
  const view = best
    ? whiteView(game.rules, best.score, snapshot.turn)
    : recorded && whiteView(game.rules, recorded, 'white');
  const chance = outcome ? pointsOf(outcome) : view?.chance;

  const [previewed, setPreviewed] = useState<{ from: Snapshot; preview?: Preview }>();
  const isEngineInView = engine && !running && isInView('engine');
  const preview = isEngineInView && previewed?.from === snapshot ? previewed.preview : undefined;
  const onPreview = (next: Preview | undefined): void =>
    setPreviewed({ from: snapshot, preview: next });
  const onPlay = (moves: readonly Move[]): void => {
    study.play(moves);
    playMoveSound(moves[moves.length - 1]);
  };
  const [pointed, setPointed] = useState<{ from: Snapshot; move?: Move }>();
  const onPoint = (move: Move | undefined): void => {
    if (pointed?.from !== snapshot || pointed.move?.uci !== move?.uci)
      setPointed({ from: snapshot, move });
  };
  const toggleExplorer = (): void => setExploring(!isExploring);
  const position = { snapshot, preview, onPreview, onPlay };
  useKeys({
    f: study.flip,
    l: () => changePreferences({ engine: !engine }),
    x: toggleThreat,
    e: toggleExplorer,
  });

  const graph = isReviewed && <ReviewChart game={game} review={review} onGoTo={goTo} />;
  const bar = <StudyBar study={study} onSolve={onSolve} />;
  const onward = <OnwardLinks snapshot={snapshot} orientation={orientation} isOver={!!outcome} />;
  const tabs = !isExploring && (
    <div className={styles.tabs}>
      <Segmented
        hideLabel
        label={t('tabs.label')}
        value={tab}
        options={optionsOf(TABS, (value) => t(`tabs.${value}`))}
        onChange={setTab}
      />
    </div>
  );
  // Parts stay mounted, so that their keys and a paste onto the page work whichever is in view.
  const part = (name: typeof tab, content: ReactNode): ReactNode => (
    <div className={styles.part} hidden={!isInView(name)}>
      {content}
    </div>
  );
  const hasMoves = game.root.children.length > 0;

  return (
    <BoardLayout
      title={t('title')}
      top={
        <>
          <ChapterBar study={study} />
          {isSmall ? !isUpright && tabs : bar}
        </>
      }
      bottom={!isSmall && onward}
      notices={
        <Word
          {...position}
          study={study}
          reviewing={reviewing}
          threats={threats}
          showsProgress={isExploring || !isInView('review')}
          showsVerdict={!isExploring}
        />
      }
      dock={
        <div>
          <StepButtons node={node} onGoTo={goTo}>
            <Button
              icon={BookOpen}
              label={t('explorer')}
              aria-pressed={isExploring}
              onClick={toggleExplorer}
            />
          </StepButtons>
        </div>
      }
      board={
        <div className={styles.stage}>
          <EvaluationBar chance={chance} orientation={orientation} idle={!engine} />
          <div className={styles.board}>
            <StudyBoard
              {...position}
              study={study}
              lines={live.report?.lines}
              threat={threats.threat}
              pointed={isExploring && pointed?.from === snapshot ? pointed.move : undefined}
            />
          </div>
          {!isSmall && graph && <div className={styles.graph}>{graph}</div>}
        </div>
      }
    >
      {isUpright && tabs}
      {part(
        'engine',
        <EnginePanel
          {...position}
          live={live}
          outcome={outcome}
          paused={running}
          showsThreat={threats.isShown}
          onToggleThreat={toggleThreat}
        />,
      )}
      {engine &&
        snapshot.pieces.size <= MAX_MEN &&
        !outcome &&
        part(
          'engine',
          <Suspense>
            <ExactValues snapshot={snapshot} onPlay={onPlay} />
          </Suspense>,
        )}
      {part(
        'moves',
        <Card flush className={styles.moves}>
          <MoveTree study={study} />
          <MoveTools study={study} />
        </Card>,
      )}
      {isExploring && (
        <Suspense fallback={<Spinner />}>
          <Explorer snapshot={snapshot} onPlay={onPlay} onPoint={onPoint} />
        </Suspense>
      )}
      {isSmall && part('review', hasMoves ? graph : <p>{t('tree.empty')}</p>)}
      {hasMoves && !isExploring && part('review', <ReviewPanel {...reviewing} onRetry={onRetry} />)}
      {isSmall && part('game', bar)}
      {isSmall && part('game', onward)}
    </BoardLayout>
  );
}
