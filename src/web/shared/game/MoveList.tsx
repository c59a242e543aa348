import { type ReactNode, useEffect, useRef } from 'react';
import type { Game } from '../../../game/game.ts';
import { Snapshot } from '../../../game/snapshot.ts';
import type { GameNode, MoveNode } from '../../../game/tree.ts';
import type { Side } from '../../../rules/piece.ts';
import { WrittenMove } from '../board/WrittenMove.tsx';
import styles from './MoveList.module.css';
import { useText } from './texts/en.ts';

interface MoveListProps {
  /** Its main line is listed, and its current move marked. */
  readonly game: Game;
  readonly onGoTo: (node: GameNode) => void;
  /** Shown until the first move. */
  readonly placeholder?: ReactNode;
}

type MovePair = { number: number } & Partial<Record<Side, MoveNode>>;

function pairsOf(game: Game): MovePair[] {
  const { moveNumber } = Snapshot.fromFen(game.rules, game.startFen);
  const pairs: MovePair[] = [];
  for (const node of game.mainline()) {
    const { side } = node.move;
    if (side === 'white' || pairs.length === 0) pairs.push({ number: moveNumber + pairs.length });
    pairs[pairs.length - 1][side] = node;
  }
  return pairs;
}

export function MoveList({ game, onGoTo, placeholder }: MoveListProps): ReactNode {
  const t = useText();
  const scroller = useRef<HTMLDivElement>(null);
  const { current } = game;
  const pairs = pairsOf(game);

  useEffect(() => {
    const list = scroller.current;
    if (!list) return;
    const button = current.move && list.querySelector<HTMLElement>('[aria-current]');
    if (button && list.contains(document.activeElement)) button.focus({ preventScroll: true });
    // It reports at once, and again when a folded list opens or the phone is turned.
    const observer = new ResizeObserver(() =>
      list.scrollTo({ top: button ? button.offsetTop - list.clientHeight / 2 : 0 }),
    );
    observer.observe(list);
    return () => observer.disconnect();
  }, [current]);

  // One tab stop for the whole list: the arrow keys do the rest.
  const tabStop = current.move ? current : game.root.children[0];
  const entry = (node: MoveNode): ReactNode => (
    <button
      type="button"
      aria-current={node === current || undefined}
      tabIndex={node === tabStop ? 0 : -1}
      onClick={() => onGoTo(node)}
    >
      <WrittenMove move={node.move} variant={game.rules} />
    </button>
  );

  return (
    <div ref={scroller} className={styles.scroller}>
      {pairs.length === 0 ? (
        <div className={styles.empty}>{placeholder ?? t('noMoves')}</div>
      ) : (
        <ol aria-label={t('moves')} className={styles.list}>
          {pairs.map(({ number, white, black }) => (
            <li key={number}>
              <span>{number}</span>
              {white ? entry(white) : <span>…</span>}
              {black && entry(black)}
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
