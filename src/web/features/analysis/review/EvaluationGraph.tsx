import { type MouseEvent, type ReactNode, useState } from 'react';
import type { Game } from '../../../../game/game.ts';
import type { GameNode } from '../../../../game/tree.ts';
import { displayMove } from '../../../../notation/cells.ts';
import { JUDGEMENT_NAGS } from '../../../../review/judgement.ts';
import type { Review } from '../../../../review/review.ts';
import { isCheckmate } from '../../../../review/white-view.ts';
import { scoreText } from '../../../shared/engine/score-text.ts';
import { moveNumbers, movePrefix } from '../tree-layout.ts';
import styles from './EvaluationGraph.module.css';
import { useText } from './texts/en.ts';

/** In percent of the height: keeps the dots of a decided game inside the frame. */
const MARGIN = 6;

function heightOf(chance: number): number {
  return MARGIN + (1 - chance) * (100 - 2 * MARGIN);
}

/** White's share below the curve and Black's above it, for each stretch that is known. */
function areas({ positions }: Review): { white: string; black: string } {
  const stretches: string[][] = [];
  positions.forEach((view, ply) => {
    if (!view) return;
    if (!positions[ply - 1]) stretches.push([`M${ply} EDGE`]);
    const stretch = stretches[stretches.length - 1];
    stretch.push(`L${ply} ${heightOf(view.chance).toFixed(1)}`);
    if (!positions[ply + 1]) stretch.push('V EDGE Z');
  });
  const outline = stretches.flat().join(' ');
  return { white: outline.replaceAll('EDGE', '100'), black: outline.replaceAll('EDGE', '0') };
}

interface EvaluationGraphProps {
  readonly game: Game;
  readonly review: Review;
  readonly onGoTo: (node: GameNode) => void;
}

/** White's winning chances through the main line. The page's arrow keys move along it. */
export function EvaluationGraph({ game, review, onGoTo }: EvaluationGraphProps): ReactNode {
  const t = useText();
  const [hovered, setHovered] = useState<number>();
  const moves = game.mainline();
  const nodes = [game.root, ...moves];
  const last = Math.max(1, moves.length);
  const numberOf = moveNumbers(game);
  const { white, black } = areas(review);

  let onMainline = game.current;
  while (onMainline.parent && nodes[onMainline.ply] !== onMainline) onMainline = onMainline.parent;

  const left = (ply: number): string => `${(100 * ply) / last}%`;
  const plyAt = ({ clientX, currentTarget }: MouseEvent): number => {
    const { x, width } = currentTarget.getBoundingClientRect();
    return Math.max(0, Math.min(moves.length, Math.round(((clientX - x) / width) * last)));
  };
  const describe = (ply: number): string => {
    const node = moves[ply - 1];
    const score = review.positions[ply]?.score;
    const judgement = review.moves.find((reviewed) => reviewed.node === node)?.judgement;
    return [
      node ? `${movePrefix(node, numberOf)} ${displayMove(node.move.san)}` : t('firstPosition'),
      score && (isCheckmate(score) ? t('checkmate') : scoreText(score)),
      judgement && t(`name.${judgement}`),
    ]
      .filter(Boolean)
      .join(' · ');
  };

  return (
    <div
      role="slider"
      tabIndex={0}
      aria-label={t('graph')}
      aria-valuemin={0}
      aria-valuemax={moves.length}
      aria-valuenow={onMainline.ply}
      aria-valuetext={describe(onMainline.ply)}
      className={styles.graph}
      onPointerDown={(event) => event.pointerType === 'mouse' && onGoTo(nodes[plyAt(event)])}
      onPointerUp={(event) => onGoTo(nodes[plyAt(event)])}
      onPointerMove={(event) => {
        setHovered(plyAt(event));
        if (event.buttons === 1 && event.movementX !== 0) onGoTo(nodes[plyAt(event)]);
      }}
      onPointerLeave={() => setHovered(undefined)}
    >
      <svg aria-hidden viewBox={`0 0 ${last} 100`} preserveAspectRatio="none">
        <path className={styles.black} d={black} />
        <path className={styles.white} d={white} />
        <path className={styles.level} d={`M0 50H${last}`} />
      </svg>
      <i className={styles.cursor} style={{ left: left(onMainline.ply) }} />
      {review.moves.map(
        ({ node: { ply }, judgement }) =>
          judgement && (
            <i
              key={ply}
              className={styles.dot}
              data-glyph={JUDGEMENT_NAGS[judgement]}
              style={{ left: left(ply), top: `${heightOf(review.positions[ply]?.chance ?? 0)}%` }}
            />
          ),
      )}
      {hovered !== undefined && (
        <span
          className={styles.tip}
          style={{ left: left(hovered), translate: `-${left(hovered)}` }}
        >
          {describe(hovered)}
        </span>
      )}
    </div>
  );
}
