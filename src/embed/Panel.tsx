import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../board/host/widgets.tsx';
import type { Game } from '../game/game.ts';
import { countMen } from '../game/men.ts';
import { creditLines } from '../solver/problem/caption.ts';
import { diagramOf, twinLines } from '../solver/problem/problem.ts';
import { beginnerIsHunted, parseStipulation } from '../solver/problem/stipulation.ts';
import type { Challenge } from './challenge.ts';
import type { ViewerTexts } from './language.ts';
import { MoveText } from './MoveText.tsx';
import type { Session } from './session.ts';
import styles from './viewer.module.css';

function Players({ game: { tags } }: { readonly game: Game }): ReactNode {
  const known = (...names: string[]): string[] =>
    names.map((name) => (tags.get(name) ?? '').replace(/\.?\?+/g, '')).filter(Boolean);
  const [players, occasion] = [
    known('White', 'Black').join(' – '),
    known('Event', 'Date').join(', '),
  ];
  return (
    (players || occasion) && (
      <div className={styles.head}>
        {players && <strong>{players}</strong>}
        <span>{occasion}</span>
      </div>
    )
  );
}

function Task({ challenge, texts }: { challenge: Challenge; texts: ViewerTexts }): ReactNode {
  const { problem, parts, part, standing } = challenge;
  const { say } = texts;
  const stipulation = parseStipulation(problem.stipulation);
  const { play, goal, moves } = stipulation;
  const diagram = diagramOf(parts[part]);
  const task = say(`task.${beginnerIsHunted(stipulation) ? 'hunted' : 'hunter'}.${play}.${goal}`, {
    side: texts.board.name(`side.${diagram.turn}`),
    count: moves,
  });
  const isOver = ['solved', 'shown', 'unsolvable'].includes(standing);
  return (
    <>
      <div className={styles.head}>
        <strong>
          {problem.stipulation} ({countMen(diagram)})
        </strong>
        <span>{creditLines(problem).join(', ')}</span>
      </div>
      <p role="status" data-standing={standing}>
        {standing === 'open' ? task : say(`standing.${standing}`)}
      </p>
      <div className={styles.row}>
        {parts.length > 1 &&
          [say('diagram'), ...twinLines(problem)].map((name, index) => (
            <Button key={name} aria-pressed={index === part} onClick={() => challenge.begin(index)}>
              {name}
            </Button>
          ))}
        <Button
          data-primary={standing === 'wrong' || undefined}
          onClick={() => {
            if (standing === 'thinking') challenge.stop();
            else if (standing === 'wrong') challenge.retry();
            else if (isOver) challenge.begin();
            else void challenge.reveal();
          }}
        >
          {say(isOver ? 'action.over' : `action.${standing}`)}
        </Button>
      </div>
    </>
  );
}

const STEPS = [
  ['first', ChevronFirst, -Infinity],
  ['previous', ChevronLeft, -1],
  ['next', ChevronRight, 1],
  ['last', ChevronLast, Infinity],
] as const;

interface PanelProps {
  readonly session: Session;
  readonly texts: ViewerTexts;
  readonly figurines: boolean;
}

/** Beside the board: the game's moves or the problem's task. A bare position has none. */
export function Panel({ session, texts, figurines }: PanelProps): ReactNode {
  const { game, challenge } = session;
  if (!game || (!challenge && game.root.children.length + game.root.comments.length === 0))
    return null;
  return (
    <>
      {challenge ? <Task challenge={challenge} texts={texts} /> : <Players game={game} />}
      <MoveText
        game={game}
        figurines={figurines}
        label={texts.say('moves')}
        onGoTo={(node) => session.goTo(node)}
      />
      <div className={styles.steps}>
        {STEPS.map(([name, icon, by]) => (
          <IconButton
            key={name}
            icon={icon}
            label={texts.say(name)}
            aria-disabled={by < 0 ? !game.current.parent : game.current.children.length === 0}
            onClick={() => session.goToPly(session.ply + by)}
          />
        ))}
      </div>
    </>
  );
}
