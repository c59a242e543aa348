import { type ReactNode, useRef, useState } from 'react';
import type { Move } from '../../../../game/move.ts';
import type { Snapshot } from '../../../../game/snapshot.ts';
import { displayMove } from '../../../../notation/cells.ts';
import { groupDefences } from '../../../../solver/defence-groups.ts';
import type { Stipulation } from '../../../../solver/problem/stipulation.ts';
import type { Mate, Variations } from '../../../../solver/types.ts';
import { ErrorNotice, Spinner } from '../../../kit/ui/feedback.tsx';
import { WrittenMove } from '../../../shared/board/WrittenMove.tsx';
import styles from '../solver.module.css';
import { useText } from '../texts/en.ts';
import { movesOf, threatsOf } from './step-moves.ts';
import type { Step } from './use-step.ts';

interface Context {
  readonly position: Snapshot;
  /** How many moves of either side have been played. */
  readonly ply: number;
  readonly stipulation: Stipulation;
  readonly onPlay: (move: Move) => void;
  readonly onPoint: (move: Move | undefined) => void;
}

const MOST_AT_FIRST = 8;
const MOST_NAMED = 3;

function named(moves: readonly Move[]): string {
  const names = moves.slice(0, MOST_NAMED).map(({ san }) => displayMove(san));
  return [...names, ...(moves.length > MOST_NAMED ? ['…'] : [])].join(', ');
}

interface MoveGroupProps extends Context {
  readonly title: string;
  readonly tone?: 'key' | 'refutation';
  readonly moves: readonly string[];
}

function MoveGroup({ title, tone, moves, position, onPlay, onPoint }: MoveGroupProps): ReactNode {
  const t = useText();
  const [isOpen, setOpen] = useState(tone === 'key' || moves.length <= MOST_AT_FIRST);
  const shown = isOpen ? moves : moves.slice(0, MOST_AT_FIRST - 1);
  return (
    <div className={styles.group} data-tone={tone}>
      <h3>{title}</h3>
      <ul aria-label={title}>
        {movesOf(position, shown).map((move) => (
          <li key={move.uci}>
            <button
              type="button"
              onClick={() => onPlay(move)}
              onPointerEnter={() => onPoint(move)}
              onPointerLeave={() => onPoint(undefined)}
              onFocus={() => onPoint(move)}
              onBlur={() => onPoint(undefined)}
            >
              <WrittenMove move={move} variant={position.variant} />
            </button>
          </li>
        ))}
        {moves.length > MOST_AT_FIRST && tone !== 'key' && (
          <li>
            <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
              {isOpen ? t('fewer') : t('more', { count: moves.length - shown.length })}
            </button>
          </li>
        )}
      </ul>
    </div>
  );
}

function Attacks({ mateIn, keys, ...context }: Mate & Context): ReactNode {
  const t = useText();
  const { ply, stipulation } = context;
  const goal = t(`goal.${stipulation.goal}`);
  const count = keys.length;
  return (
    <>
      {mateIn !== null && (
        <MoveGroup
          {...context}
          tone="key"
          moves={keys}
          title={ply === 0 ? t('keys', { count }) : t('continuations', { count, goal, mateIn })}
        />
      )}
      {mateIn === null && ply > 0 && <p>{t('outOfReach', { goal, length: stipulation.moves })}</p>}
      {ply === 0 && <p className="note">{t('tip')}</p>}
    </>
  );
}

function Defences({ defences, threat, ...context }: Variations & Context): ReactNode {
  const t = useText();
  const { position, ply, stipulation } = context;
  const goal = t(`goal.${stipulation.goal}`);
  const next = `${(ply + 3) / 2}.`;
  const isForced = defences[0].mateIn !== null;
  let idea = isForced ? t('zugzwang') : '';
  if (position.checkers().length > 0) idea = t('check');
  if (threat.keys.length > 0)
    idea = t('threat', { moves: `${next} ${named(threatsOf(position, threat.keys))}` });
  return (
    <>
      <p>
        {idea} {!isForced && t('outOfReach', { goal, length: stipulation.moves })}
      </p>
      {groupDefences(position, defences).map((group) => {
        const [{ move, mateIn, keys }] = group;
        const answers = `${next} ${named(movesOf(position.after(move), keys))}`;
        const mateOn = (ply + 1) / 2 + (mateIn ?? 0);
        const met = t(mateIn === 1 ? 'allows' : 'allowsLater', { answers, mateOn });
        const answered = mateIn === 0 ? t('givesMate') : met;
        return (
          <MoveGroup
            {...context}
            key={move}
            title={mateIn === null ? t('refutations', { count: group.length }) : answered}
            tone={mateIn === null ? 'refutation' : undefined}
            moves={group.map((defence) => defence.move)}
          />
        );
      })}
    </>
  );
}

function Contents({ step, ...context }: Context & { readonly step: Step }): ReactNode {
  const t = useText();
  const { position } = context;
  if (position.legalMoves().length === 0)
    return <p className={styles.end}>{t(position.checkers().length > 0 ? 'mate' : 'stalemate')}</p>;
  if (step.kind === 'working') return <Spinner label={t('working')} />;
  if (step.kind === 'failed') return <ErrorNotice error={step.error} />;
  return step.kind === 'attack' ? (
    <Attacks {...step} {...context} />
  ) : (
    <Defences {...step} {...context} />
  );
}

/** The branches at the position on the board. Choosing one plays it. */
export function StepList({ onPlay, ...props }: Context & { readonly step: Step }): ReactNode {
  const t = useText();
  const list = useRef<HTMLElement>(null);
  const fen = props.position.fen();
  // The chosen button is about to go, and would take the keyboard's place with it.
  const play = (move: Move): void => {
    list.current?.focus({ preventScroll: true });
    onPlay(move);
  };
  return (
    <section ref={list} tabIndex={-1} aria-label={t('branches')} className={styles.steps}>
      <Contents key={fen} {...props} onPlay={play} />
    </section>
  );
}
