import type { ReactNode } from 'react';
import { CELL_COLOURS } from '../../../board/palette.ts';
import { pieceDataUrl } from '../../../diagram/pieces.ts';
import type { Snapshot } from '../../../game/snapshot.ts';
import { axisNames, cellCoordinates } from '../../../notation/cells.ts';
import { isDark, type Variant } from '../../../rules/variant.ts';
import styles from './StackPreview.module.css';

const WIDTH = 290;
const SLANT = 110;
const HEIGHT = 620;
/** How much of the distance between two levels a level's own depth takes up. */
const DEPTH = 0.68;

/** A point of the cube, in cells, as seen from the front and above. */
function project({ size }: Variant, file: number, rank: number, level: number): [number, number] {
  return [
    (file * WIDTH + rank * SLANT) / size,
    HEIGHT - (HEIGHT / size) * (level + (rank * DEPTH) / size),
  ];
}

function outline(
  variant: Variant,
  file: number,
  rank: number,
  level: number,
  span: number,
): string {
  const corners = [
    [0, 0],
    [span, 0],
    [span, span],
    [0, span],
  ];
  return `M${corners.map(([right, back]) => project(variant, file + right, rank + back, level)).join('L')}Z`;
}

function darkCells(variant: Variant, level: number): string {
  const { size } = variant;
  return Array.from({ length: size * size }, (_, index) => ({
    file: index % size,
    rank: Math.floor(index / size),
    level,
  }))
    .filter((cell) => isDark(variant, cell))
    .map(({ file, rank }) => outline(variant, file, rank, level, 1))
    .join('');
}

/** A position as a picture of stacked boards, to look at and not to play on. */
export function StackPreview({
  snapshot,
  label,
}: {
  readonly snapshot: Snapshot;
  readonly label: string;
}): ReactNode {
  const { variant } = snapshot;
  const pieceSize = (WIDTH / variant.size) * 0.72;
  const farthestFirst = [...snapshot.pieces]
    .map(([cell, piece]) => ({ cell, piece, ...cellCoordinates(variant, cell) }))
    .sort((a, b) => b.rank - a.rank);
  return (
    <svg role="img" aria-label={label} viewBox={`-36 -8 ${WIDTH + SLANT + 44} ${HEIGHT + 20}`}>
      {axisNames(variant, 'level').map((name, level) => {
        const board = outline(variant, 0, 0, level, variant.size);
        return (
          <g key={name}>
            <path d={board} fill="var(--accent)" transform="translate(0 5)" />
            <path d={board} fill={CELL_COLOURS.light} stroke={CELL_COLOURS.dark} />
            <path d={darkCells(variant, level)} fill={CELL_COLOURS.dark} />
            <text
              x={-10}
              y={project(variant, 0, 0, level)[1]}
              textAnchor="end"
              fill="var(--text-muted)"
              fontSize={13}
              fontWeight={600}
            >
              {name}
            </text>
          </g>
        );
      })}
      <g className={styles.pieces}>
        {farthestFirst.map(({ cell, piece, file, rank, level }) => {
          const [x, y] = project(variant, file + 0.5, rank + 0.5, level);
          return (
            <image
              key={cell}
              href={pieceDataUrl(piece)}
              x={x - pieceSize / 2}
              y={y - pieceSize * 0.82}
              width={pieceSize}
              height={pieceSize}
            />
          );
        })}
      </g>
    </svg>
  );
}
