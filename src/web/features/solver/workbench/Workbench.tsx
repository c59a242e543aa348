import { Crosshair, Square } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import type { Shape } from '../../../../board/props.ts';
import type { Move } from '../../../../game/move.ts';
import { opposite, type Side } from '../../../../rules/piece.ts';
import { seriesMovesOf } from '../../../../solver/problem/line.ts';
import { type Problem, partsOf } from '../../../../solver/problem/problem.ts';
import { parseStipulation } from '../../../../solver/problem/stipulation.ts';
import { playMoveSound } from '../../../kit/sound/sound.ts';
import { BoardLayout } from '../../../kit/ui/BoardLayout.tsx';
import { Button } from '../../../kit/ui/Button.tsx';
import { Notice } from '../../../kit/ui/feedback.tsx';
import { optionsOf, Segmented } from '../../../kit/ui/fields.tsx';
import { Card } from '../../../kit/ui/Page.tsx';
import { STACKED_LAYOUT, useMediaQuery } from '../../../kit/ui/use-media-query.ts';
import { Board } from '../../../shared/board/Board.tsx';
import { useKeys } from '../../../shared/game/use-keys.ts';
import { firstTwinFault } from '../../../shared/solver/twin-faults.ts';
import { CurrentLine } from '../CurrentLine.tsx';
import { ProblemDock } from '../ProblemDock.tsx';
import { ProblemHeading } from '../ProblemHeading.tsx';
import { boardAt, cellsOfMen, DIAGRAM, endOf, type Place, playedMoves } from '../place.ts';
import styles from '../solver.module.css';
import { useText } from '../texts/en.ts';
import { ProblemCard } from './ProblemCard.tsx';
import { SolutionSheet } from './SolutionSheet.tsx';
import { StepList } from './StepList.tsx';
import { shapesOf } from './step-moves.ts';
import { taskOf, useSolving } from './use-solving.ts';
import { mainMove, useStep } from './use-step.ts';
import { Verdict } from './Verdict.tsx';

const LISTS = ['solution', 'branches'] as const;

/** Where the user is in one problem. */
interface Visit {
  readonly task: string;
  readonly part: number;
  readonly place: Place;
  readonly list: (typeof LISTS)[number];
  /** The arrows drawn on the diagram, which go into its picture. */
  readonly drawn: readonly Shape[];
  readonly pointed?: Move;
}

function visitOf(task: string): Visit {
  return { task, part: 0, place: DIAGRAM, list: 'solution', drawn: [] };
}

export function Workbench({ problem }: { readonly problem: Problem }): ReactNode {
  const t = useText();
  const { task, fault, parts } = useMemo(() => {
    const fault = firstTwinFault(problem);
    return {
      task: taskOf(problem),
      fault,
      parts: partsOf(fault ? { ...problem, twins: [] } : problem),
    };
  }, [problem]);
  const [lastVisit, setVisit] = useState(() => visitOf(task));
  const visit = lastVisit.task === task ? lastVisit : visitOf(task);
  if (visit !== lastVisit) setVisit(visit);
  const change = (changes: Partial<Visit>): void =>
    setVisit({ ...visit, pointed: undefined, ...changes });
  const { place, list, drawn, pointed } = visit;
  const part = parts[visit.part];
  const stipulation = parseStipulation(problem.stipulation);

  const { solving, start, stop } = useSolving(problem, task);
  const isRunning = solving.status === 'running';
  const solutions = 'solutions' in solving ? solving.solutions : undefined;
  const solution = solutions?.[visit.part];
  const isForced = stipulation.play === 'forced';
  const step = useStep(
    part,
    isForced && solution?.complete ? solution : undefined,
    playedMoves(place),
  );
  const { snapshot, lastMove } = useMemo(
    () => boardAt(part, place, seriesMovesOf(place.line)),
    [part, place],
  );

  const focus = useMemo(() => cellsOfMen(part), [part]);
  const [orientation, setOrientation] = useState<Side>('white');
  const flip = (): void => setOrientation(opposite);
  useKeys({ f: flip });
  const goTo = (to: Place): void => change({ place: to });
  const play = (move: Move): void => {
    playMoveSound(move);
    change({ place: endOf([...playedMoves(place), move.uci]), list: 'branches' });
  };
  const solve = (): void => {
    change({ place: DIAGRAM, list: 'solution' });
    start();
  };
  const [firstLine] = isForced
    ? []
    : [...(solution?.solutions.slice(0, 1) ?? []), solution?.shorter[0]];
  const verdict = <Verdict problem={problem} solving={solving} />;
  // On an upright phone the panel may be folded or scrolled away.
  const isVerdictPinned = useMediaQuery(STACKED_LAYOUT) && solving.status !== 'idle';
  const result = useRef<HTMLElement>(null);
  useEffect(() => {
    if (solutions) result.current?.parentElement?.scrollTo({ top: 0 });
  }, [solutions]);
  const isDiagram = visit.part === 0 && place.ply === 0;

  return (
    <BoardLayout
      title={t('title')}
      top={
        <ProblemHeading problem={problem}>
          <Button
            kind={isRunning ? 'secondary' : 'primary'}
            icon={isRunning ? Square : Crosshair}
            disabled={fault !== undefined}
            onClick={isRunning ? stop : solve}
          >
            {t(isRunning ? 'stop' : 'solve')}
          </Button>
        </ProblemHeading>
      }
      notices={fault ? <Notice tone="warning">{fault}</Notice> : isVerdictPinned && verdict}
      board={
        <Board
          snapshot={snapshot}
          orientation={orientation}
          onFlip={flip}
          lastMove={lastMove}
          focus={focus}
          movable={step ? 'both' : 'none'}
          onMove={play}
          shapes={
            pointed
              ? [{ from: pointed.from, to: pointed.to, brush: 'yellow' }]
              : shapesOf(snapshot, step)
          }
          {...(isDiagram && {
            userShapes: drawn,
            onUserShapesChange: (shapes) => change({ drawn: shapes }),
          })}
        />
      }
      dock={
        <ProblemDock
          problem={fault ? part : problem}
          part={visit.part}
          place={firstLine && place.line.length === 0 ? { line: firstLine, ply: 0 } : place}
          next={step && mainMove(step)}
          onPart={(index) => change({ part: index, place: DIAGRAM })}
          onGoTo={goTo}
        />
      }
    >
      <Card
        ref={result}
        flush
        aria-label={t('result')}
        className={styles.result}
        data-status={solving.status}
      >
        {!isVerdictPinned && verdict}
        {step && (
          <div className={styles.lists}>
            <Segmented
              hideLabel
              label={t('list')}
              value={list}
              options={optionsOf(LISTS, (value) => t(value))}
              onChange={(chosen) => change({ list: chosen })}
            />
          </div>
        )}
        {step && list === 'branches' ? (
          <>
            <CurrentLine part={part} place={place} onGoTo={goTo} />
            <StepList
              step={step}
              position={snapshot}
              ply={place.ply}
              stipulation={stipulation}
              onPlay={play}
              onPoint={(move) => change({ pointed: move })}
            />
          </>
        ) : (
          solutions && (
            <SolutionSheet
              problem={problem}
              parts={parts}
              solutions={solutions}
              current={visit}
              onGoTo={(index, to) => change({ part: index, place: to })}
            />
          )
        )}
      </Card>
      <ProblemCard problem={problem} orientation={orientation} shapes={drawn} />
    </BoardLayout>
  );
}
