import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { Figurines } from '../board/host/Figurines.tsx';
import { proseOf } from '../exercise/chapter.ts';
import type { Game } from '../game/game.ts';
import { Snapshot } from '../game/snapshot.ts';
import type { GameNode, MoveNode } from '../game/tree.ts';
import { displayMove } from '../notation/cells.ts';
import { glyphSymbol } from '../notation/pgn/glyph-symbols.ts';
import styles from './viewer.module.css';

/** Deeper variations are told by their brackets alone. */
const MOST_INDENTS = 3;

function remark(comments: readonly string[], key: string): ReactNode[] {
  const text = proseOf(comments);
  return text
    ? [
        <span key={key} className={styles.remark}>
          {text}{' '}
        </span>,
      ]
    : [];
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
  const start = Snapshot.fromFen(game.rules, game.startFen);

  // biome-ignore lint/correctness/useExhaustiveDependencies: it follows the current move
  useLayoutEffect(() => {
    // Not `scrollIntoView`, which would scroll the page around it too.
    const box = list.current;
    const top = box?.querySelector<HTMLElement>('[aria-current="true"]')?.offsetTop ?? 0;
    box?.scrollTo({ top: top - box.clientHeight / 3 });
  }, [game.current]);

  function written(node: MoveNode, isResumed: boolean): ReactNode {
    const { move, ply, nags } = node;
    const number = start.moveNumber + Math.floor((start.turn === 'white' ? ply - 1 : ply) / 2);
    const prefix = move.side === 'white' ? `${number}. ` : isResumed ? `${number}… ` : '';
    const isCurrent = node === game.current;
    return (
      <button
        key={ply}
        type="button"
        aria-current={isCurrent}
        // Tab stops where a variation begins, and the arrow keys go along it.
        tabIndex={isCurrent || node.parent.children.length > 1 ? 0 : -1}
        onClick={() => onGoTo(node)}
      >
        {prefix}
        {figurines ? <Figurines move={move} variant={game.rules} /> : displayMove(move.san)}
        {nags.map((nag) => (nag > 6 ? ' ' : '') + glyphSymbol(nag)).join('')}
      </button>
    );
  }

  function line(first: MoveNode | undefined, depth: number): ReactNode[] {
    const parts: ReactNode[] = [];
    let isResumed = true;
    for (let node = first; node; node = node.children[0]) {
      const { ply } = node;
      const [main, ...others] = node.parent.children;
      const variations = (main === node ? others : []).map((other) => (
        <span
          key={`${ply} ${other.move.uci}`}
          className={depth < MOST_INDENTS ? styles.variation : undefined}
        >
          ({line(other, depth + 1)})
        </span>
      ));
      const after = [...remark(node.comments, `after ${ply}`), ...variations];
      parts.push(
        ...remark(node.startingComments, `before ${ply}`),
        written(node, isResumed),
        ' ',
        ...after,
      );
      isResumed = after.length > 0;
    }
    return parts;
  }

  const result = (game.mainline().at(-1) ?? game.root).recordedResult;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section ref={list} className={styles.moves} aria-label={label} tabIndex={0}>
      {remark(game.root.comments, 'first')}
      {line(game.root.children[0], 0)}
      {result && result !== '*' && <strong>{result}</strong>}
    </section>
  );
}
