import type { ReactNode } from 'react';
import type { Move } from '../../../../game/move.ts';
import type { Snapshot } from '../../../../game/snapshot.ts';
import { type Continuation, gamesIn, type Results } from '../../../../openings/continuation.ts';
import { WrittenMove } from '../../../shared/board/WrittenMove.tsx';
import { scoreText } from '../../../shared/engine/score-text.ts';
import styles from './Explorer.module.css';
import { useText } from './texts/en.ts';

const COLUMNS = ['white', 'draw', 'black'] as const;
/** A narrower part of the bar has no room for its figure. */
const LEAST_LABELLED = 22;

export interface ExplorerProps {
  readonly snapshot: Snapshot;
  readonly onPlay: (moves: readonly Move[]) => void;
  /** The move under the mouse, for the board to draw. */
  readonly onPoint: (move: Move | undefined) => void;
}

function ResultBar({ results }: { readonly results: Results }): ReactNode {
  const t = useText();
  const { white, draw, black } = results;
  const finished = white + draw + black;
  if (finished === 0) return null;
  const label = t('results', { white, draw, black });
  return (
    <div className={styles.bar} role="img" aria-label={label} title={label}>
      {COLUMNS.filter((column) => results[column] > 0).map((column) => {
        const percent = Math.round((100 * results[column]) / finished);
        return (
          <span key={column} data-result={column} style={{ flexGrow: results[column] }}>
            {percent >= LEAST_LABELLED && `${percent}%`}
          </span>
        );
      })}
    </div>
  );
}

interface MoveTableProps extends ExplorerProps {
  readonly continuations: readonly Continuation[];
}

export function MoveTable({ snapshot, continuations, onPlay, onPoint }: MoveTableProps): ReactNode {
  const t = useText();
  if (continuations.length === 0) return null;
  const isScored = continuations.some(({ score }) => score);
  return (
    <table
      className={styles.moves}
      aria-label={t('title')}
      onPointerLeave={() => onPoint(undefined)}
    >
      <thead>
        <tr>
          <th scope="col">{t('column.move')}</th>
          {isScored && <th scope="col">{t('column.score')}</th>}
          <th scope="col">{t('column.games')}</th>
          <th scope="col">{t('column.results')}</th>
        </tr>
      </thead>
      <tbody>
        {continuations.map((continuation) => {
          const move = snapshot.parseMove(continuation.move);
          const { score } = continuation;
          return (
            <tr
              key={move.uci}
              onPointerMove={({ pointerType }) => pointerType === 'mouse' && onPoint(move)}
            >
              <th scope="row">
                <button type="button" onClick={() => onPlay([move])}>
                  <WrittenMove move={move} variant={snapshot.variant} />
                </button>
              </th>
              {score && <td>{scoreText(score)}</td>}
              <td>{t('count', { count: gamesIn(continuation) })}</td>
              <td>
                <ResultBar results={continuation} />
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
