import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  ChevronsLeft,
  ChevronsRight,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../board/host/widgets.tsx';
import type { Game } from '../game/game.ts';
import type { ViewerTexts } from './language.ts';
import { MoveText } from './MoveText.tsx';
import type { Session } from './session.ts';
import { Task } from './Task.tsx';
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

function Chapters({ session, texts }: PanelProps): ReactNode {
  const { chapters, index } = session;
  const step = (name: string, icon: LucideIcon, to: number): ReactNode => (
    <IconButton
      icon={icon}
      label={texts.say(name)}
      aria-disabled={!chapters[to]}
      onClick={() => session.open(to)}
    />
  );
  return (
    <div className={styles.chapters}>
      {step('previousChapter', ChevronsLeft, index - 1)}
      <select
        aria-label={texts.say('chapter')}
        value={index}
        onChange={({ target }) => session.open(Number(target.value))}
      >
        {chapters.map(({ title = texts.say('chapter') }, value) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: chapters keep their order
          <option key={value} value={value}>
            {value + 1}. {title}
          </option>
        ))}
      </select>
      {step('nextChapter', ChevronsRight, index + 1)}
    </div>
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
export function Panel(props: PanelProps): ReactNode {
  const { session, texts, figurines } = props;
  const { game, exercise, chapters, chapter, ply, length } = session;
  const hasText = game && game.root.children.length + game.root.comments.length > 0;
  if (!exercise && !hasText && chapters.length === 1) return null;
  return (
    <>
      {chapters.length > 1 && <Chapters {...props} />}
      {chapter.fault && <p role="alert">{texts.say('failed', { message: chapter.fault })}</p>}
      {exercise && <Task {...props} exercise={exercise} />}
      {game && <Players game={game} />}
      {game && (
        <MoveText
          game={game}
          figurines={figurines}
          label={texts.say('moves')}
          onGoTo={(node) => session.goTo(node)}
        />
      )}
      <div className={styles.steps}>
        {STEPS.map(([name, icon, by]) => (
          <IconButton
            key={name}
            icon={icon}
            label={texts.say(name)}
            aria-disabled={by < 0 ? ply === 0 : ply === length}
            onClick={() => session.goToPly(ply + by)}
          />
        ))}
      </div>
    </>
  );
}
