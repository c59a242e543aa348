import type { ReactNode } from 'react';
import { allCells, extentOf } from '../../../board/model/cells.ts';
import { CELL_COLOURS } from '../../../board/palette.ts';
import { pieceDataUrl } from '../../../diagram/pieces.ts';
import { BOOK_STACK, StackProjection, type StackShape } from '../../../diagram/stack-projection.ts';
import type { Snapshot } from '../../../game/snapshot.ts';
import { axisNames, cellCoordinates } from '../../../notation/cells.ts';
import { isDark } from '../../../rules/variant.ts';
import styles from './StackPreview.module.css';

/** A position as a picture of stacked boards, to look at and not to play on. */
export function StackPreview({
  snapshot,
  label,
  shape = BOOK_STACK,
}: {
  readonly snapshot: Snapshot;
  readonly label: string;
  readonly shape?: StackShape;
}): ReactNode {
  const { variant } = snapshot;
  const stack = new StackProjection(extentOf(variant), shape);
  // The picture is as large for every board, so its lettering must shrink less than its cells.
  const unit = Math.max(stack.height / 620, 1);
  const dark = allCells(variant)
    .map((cell) => cellCoordinates(variant, cell))
    .filter((at) => isDark(variant, at));
  const pieces = [...snapshot.pieces].map(([cell, piece]) => ({
    cell,
    piece,
    ...cellCoordinates(variant, cell),
  }));
  const frame = [-36 * unit, -24, stack.width + 44 * unit, stack.height + 24 + 12 * unit];
  return (
    <svg role="img" aria-label={label} viewBox={frame.join(' ')}>
      {axisNames(variant, 'level').map((name, level) => {
        const board = stack.levelOutline(level);
        return (
          <g key={name}>
            <path d={board} fill="var(--accent)" transform={`translate(0 ${5 * unit})`} />
            <path d={board} fill={CELL_COLOURS.light} stroke={CELL_COLOURS.dark} />
            <text
              x={-10 * unit}
              y={stack.point(0, 0, level).y}
              textAnchor="end"
              fill="var(--text-muted)"
              fontSize={13 * unit}
              fontWeight={600}
            >
              {name}
            </text>
          </g>
        );
      })}
      <path d={dark.map((at) => stack.cellOutline(at)).join('')} fill={CELL_COLOURS.dark} />
      <g className={styles.pieces}>
        {stack.farthestFirst(pieces).map((placed) => (
          <image
            key={placed.cell}
            href={pieceDataUrl(placed.piece, variant)}
            {...stack.pieceBox(placed)}
          />
        ))}
      </g>
    </svg>
  );
}
