import type { ReactNode } from 'react';
import { type GameNode, pathTo } from '../../../game/tree.ts';
import { displayMove } from '../../../notation/cells.ts';
import styles from './solver.module.css';
import { useText } from './texts/index.ts';

interface CurrentLineProps {
  readonly node: GameNode;
  readonly onGoTo: (node: GameNode) => void;
}

/** As in problems, the mating side's moves are numbered from 1, whichever side that is. */
export function numbered(ply: number): string {
  return `${Math.ceil(ply / 2)}${ply % 2 === 1 ? '.' : '…'}`;
}

/** The way from the problem's position to the one on the board. */
export function CurrentLine({ node, onGoTo }: CurrentLineProps): ReactNode {
  const t = useText();
  const path = pathTo(node);
  return (
    <nav aria-label={t('line')} className={styles.line}>
      {[path[0]?.parent ?? node, ...path].map((stop) => (
        <button
          key={stop.ply}
          type="button"
          className={styles.stop}
          aria-current={stop === node || undefined}
          onClick={() => onGoTo(stop)}
        >
          {stop.move ? `${numbered(stop.ply)} ${displayMove(stop.move.san)}` : t('diagram')}
        </button>
      ))}
    </nav>
  );
}
