import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { Figurines } from '../board/host/Figurines.tsx';
import { proseOf } from '../exercise/chapter.ts';
import type { Game } from '../game/game.ts';
import type { GameNode, MoveNode } from '../game/tree.ts';
import { displayMove } from '../notation/cells.ts';
import { bookMoves } from './book-moves.tsx';
import styles from './viewer.module.css';

/** Deeper variations are told by their brackets alone. */
const MOST_INDENTS = 3;

function remark(text: string): ReactNode {
  return <span className={styles.remark}>{text}</span>;
}

function variation(parts: ReactNode, depth: number): ReactNode {
  return <span className={depth < MOST_INDENTS ? styles.variation : undefined}>({parts})</span>;
}

interface MoveTextProps {
  readonly game: Game;
  readonly label: string;
  readonly figurines: boolean;
  readonly onGoTo: (node: GameNode) => void;
}

/** The moves with their comments and variations, as a book prints them. */
export function MoveText({ game, label, figurines, onGoTo }: MoveTextProps): ReactNode {
  const list = useRef<HTMLElement>(null);

  // biome-ignore lint/correctness/useExhaustiveDependencies: it follows the current move
  useLayoutEffect(() => {
    // Not `scrollIntoView`, which would scroll the page around it too.
    const box = list.current;
    const top = box?.querySelector<HTMLElement>('[aria-current="true"]')?.offsetTop ?? 0;
    box?.scrollTo({ top: top - box.clientHeight / 3 });
  }, [game.current]);

  function written(node: MoveNode, number: string, glyphs: string): ReactNode {
    const { move } = node;
    const isCurrent = node === game.current;
    return (
      <button
        type="button"
        aria-current={isCurrent}
        // Tab stops where a variation begins, and the arrow keys go along it.
        tabIndex={isCurrent || node.parent.children.length > 1 ? 0 : -1}
        onClick={() => onGoTo(node)}
      >
        {number}
        {figurines ? <Figurines move={move} variant={game.rules} /> : displayMove(move.san)}
        {glyphs}
      </button>
    );
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section ref={list} className={styles.moves} aria-label={label} tabIndex={0}>
      {remark(`${proseOf(game.root.comments)} `)}
      {bookMoves(game, { move: written, remark, variation })}
    </section>
  );
}
