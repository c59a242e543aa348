import type { ReactNode } from 'react';
import { Figurines } from '../board/host/Figurines.tsx';
import { Button } from '../board/host/widgets.tsx';
import { proseOf } from '../exercise/chapter.ts';
import type { Exercise } from '../exercise/exercise.ts';
import { countMen } from '../game/men.ts';
import { displayMove } from '../notation/cells.ts';
import { creditLines } from '../solver/problem/caption.ts';
import { twinLines } from '../solver/problem/problem.ts';
import { beginnerIsHunted, parseStipulation } from '../solver/problem/stipulation.ts';
import type { ViewerTexts } from './language.ts';
import type { Session } from './session.ts';
import type { Chapter } from './source.ts';
import styles from './viewer.module.css';

interface TaskProps {
  readonly session: Session;
  readonly exercise: Exercise<string>;
  readonly texts: ViewerTexts;
  readonly figurines: boolean;
}

function describeTask({ problem, game }: Chapter, { exercise, texts }: TaskProps): string {
  const side = texts.board.name(`side.${exercise.start.turn}`);
  if (!problem) return `${texts.say('task.find', { side })} ${proseOf(game?.root.comments ?? [])}`;
  const stipulation = parseStipulation(problem.stipulation);
  const { play, goal, moves: count } = stipulation;
  const role = beginnerIsHunted(stipulation) ? 'hunted' : 'hunter';
  return texts.say(`task.${role}.${play}.${goal}`, { side, count });
}

function standingOf({ phase, line }: Exercise): string {
  if (phase === 'shown' && line.length === 0) return 'unsolvable';
  return phase === 'replying' || (phase === 'open' && line.length > 0) ? 'right' : phase;
}

function Line({ exercise, texts, figurines }: TaskProps): ReactNode {
  const { start, line } = exercise;
  let number = 0;
  return (
    <section className={styles.moves} aria-label={texts.say('moves')}>
      {line.map(({ move }, index) => (
        <button
          // biome-ignore lint/suspicious/noArrayIndexKey: a move is known by its place
          key={index}
          type="button"
          aria-current={index + 1 === exercise.ply}
          onClick={() => exercise.goTo(index + 1)}
        >
          {move.side === start.turn && `${++number}. `}
          {figurines ? <Figurines move={move} variant={start.variant} /> : displayMove(move.san)}
        </button>
      ))}
    </section>
  );
}

/** A problem, or moves to find: what is asked, how it stands, and the moves so far. */
export function Task(props: TaskProps): ReactNode {
  const { session, exercise, texts } = props;
  const { say } = texts;
  const { chapter, index, part } = session;
  const { problem } = chapter;
  const { phase, isOver, why = '', error } = exercise;
  const standing = standingOf(exercise);
  const twins = problem ? twinLines(problem) : [];
  return (
    <>
      {problem && (
        <div className={styles.head}>
          <strong>
            {problem.stipulation} ({countMen(exercise.start)})
          </strong>
          <span>{creditLines(problem).join(', ')}</span>
        </div>
      )}
      <p role="status" data-standing={standing}>
        {standing === 'open'
          ? describeTask(chapter, props).trim()
          : `${say(`standing.${standing}`, { message: (error as Error)?.message })} ${why}`.trim()}
      </p>
      <div className={styles.row}>
        {twins.length > 0 &&
          [say('diagram'), ...twins].map((name, twin) => (
            <Button
              key={name}
              aria-pressed={twin === part}
              onClick={() => session.open(index, twin)}
            >
              {name}
            </Button>
          ))}
        <Button aria-disabled={isOver} onClick={() => void exercise.reveal()}>
          {say('reveal')}
        </Button>
        <Button
          aria-disabled={!exercise.canRetry}
          data-primary={phase === 'wrong' || undefined}
          onClick={() => exercise.retry()}
        >
          {say(phase === 'thinking' ? 'stop' : 'retry')}
        </Button>
      </div>
      <Line {...props} />
    </>
  );
}
