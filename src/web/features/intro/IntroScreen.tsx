import { ArrowRight } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { navigate, type ScreenProps } from '../../kit/navigation/router.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { ControlRow } from '../../shared/exercise/ControlRow.tsx';
import { ExerciseBoard } from '../../shared/exercise/ExerciseBoard.tsx';
import { ExerciseControls } from '../../shared/exercise/ExerciseControls.tsx';
import { useExercise } from '../../shared/exercise/use-exercise.ts';
import { useQuickStart } from '../../shared/start/use-start-game.ts';
import { OpeningCube } from './OpeningCube.tsx';
import { Scene } from './Scene.tsx';
import { exerciseOf, type Slip, TASKS, type Task } from './tasks.ts';
import { useText } from './texts/en.ts';

/** The cube and the stack come before the tasks. */
const STEPS = ['cube', 'stack', ...TASKS.map(({ id }) => id)];
/** How long a wrong move and its answer stay on the board. */
const SLIP_MS: Record<Slip, number> = { other: 1000, captured: 2200 };

function goOnFrom(step: string): void {
  navigate(`/intro/${STEPS[STEPS.indexOf(step) + 1]}`);
}

function Opening({ step }: { readonly step: 'cube' | 'stack' }): ReactNode {
  const t = useText();
  return (
    <Scene
      heading={t(`${step}.heading`)}
      words={t(`${step}.words`)}
      progress={STEPS.indexOf(step) / STEPS.length}
      picture={<OpeningCube isOpen={step === 'stack'} label={t(`${step}.heading`)} />}
    >
      <ControlRow>
        <Button kind="primary" icon={ArrowRight} onClick={() => goOnFrom(step)}>
          {t(step === 'cube' ? 'open' : 'next')}
        </Button>
      </ControlRow>
    </Scene>
  );
}

function TaskScene({ task }: { readonly task: Task }): ReactNode {
  const t = useText();
  const exercise = useExercise(useMemo(() => exerciseOf(task), [task]));
  const { phase, why, start } = exercise;
  const [slip, setSlip] = useState<Slip>();
  const startGame = useQuickStart();
  useEffect(() => {
    if (phase !== 'wrong' || !why) return;
    setSlip(why);
    const timer = setTimeout(() => exercise.retry(), SLIP_MS[why]);
    return () => clearTimeout(timer);
  }, [exercise, phase, why]);

  const isSolved = phase === 'solved';
  const isLast = task === TASKS.at(-1);
  const heading = isSolved ? t(isLast ? 'checkmate' : 'right') : slip && t(`slip.${slip}`);
  const mover = start.parseMove(task.move).from;
  return (
    <Scene
      heading={heading ?? t(`${task.id}.heading`)}
      words={t(`${task.id}.${isSolved ? 'done' : 'words'}`)}
      tone={isSolved ? 'right' : slip && 'wrong'}
      progress={(STEPS.indexOf(task.id) + Number(isSolved)) / STEPS.length}
      picture={
        <ExerciseBoard
          exercise={exercise}
          view={{ mode: 'stack' }}
          toolbar={false}
          aids={{ covered: true, escapes: true, promotion: false }}
          marks={phase === 'open' ? [{ cell: mover, kind: 'hint' }] : []}
        />
      }
    >
      <ExerciseControls
        brief
        exercise={exercise}
        nextLabel={isLast ? t('play') : undefined}
        onNext={() => (isLast ? startGame(start.variant) : goOnFrom(task.id))}
      />
    </Scene>
  );
}

/** Each step has an address, so that Back and a reload keep the place. */
export default function IntroScreen({ params: { step } }: ScreenProps): ReactNode {
  const task = TASKS.find(({ id }) => id === step);
  if (task) return <TaskScene key={task.id} task={task} />;
  return <Opening step={step === 'stack' ? 'stack' : 'cube'} />;
}
