import type { CSSProperties, ReactNode } from 'react';
import { extentOf } from '../../../board/model/cells.ts';
import { CELL_COLOURS } from '../../../board/palette.ts';
import { pieceDataUrl } from '../../../diagram/pieces.ts';
import { StackProjection } from '../../../diagram/stack-projection.ts';
import { Snapshot } from '../../../game/snapshot.ts';
import { axisNames, cellCoordinates } from '../../../notation/cells.ts';
import type { Coordinates } from '../../../rules/cell.ts';
import { isDark } from '../../../rules/variant.ts';
import styles from './intro.module.css';

const START = Snapshot.fromFen('raumschach');
const { variant } = START;
const SHAPE = { cellWidth: 50, cellDepth: 17, slant: 19, gap: 24, pieceSize: 33 };
const { cellWidth: EDGE, cellDepth, slant, gap } = SHAPE;
const STACK = new StackProjection(extentOf(variant), SHAPE);
const INDICES = [...Array(variant.size).keys()];
/** How much nearer to the next a level lies in the closed cube. */
const CLOSING = variant.ranks * cellDepth + gap - EDGE;
const PIECES = STACK.farthestFirst(
  [...START.pieces].map(([cell, piece]) => ({ cell, piece, ...cellCoordinates(variant, cell) })),
);

function shade(at: Coordinates): string {
  return CELL_COLOURS[isDark(variant, at) ? 'dark' : 'light'];
}

/** The front or the right of a level's cells. It shrinks to a rim as the cube opens. */
function Wall({ level, side }: { level: number; side: 'front' | 'right' }): ReactNode {
  const isFront = side === 'front';
  const { x, y } = STACK.point(isFront ? 0 : variant.files, 0, level);
  const along = isFront ? [EDGE, 0] : [slant, -cellDepth];
  const cell = (index: number): Coordinates =>
    isFront ? { file: index, rank: 0, level } : { file: variant.files - 1, rank: index, level };
  return (
    <g transform={`matrix(${along} 0 ${EDGE} ${x} ${y})`}>
      <g className={styles.wall}>
        {INDICES.map((index) => (
          <rect key={index} x={index} width={1} height={1} fill={shade(cell(index))} />
        ))}
        <rect width={variant.size} height={1} fill="#1f3a52" opacity={isFront ? 0.16 : 0.38} />
      </g>
    </g>
  );
}

/** A solid cube of cells, whose levels move apart into the stack that the game is played on. */
export function OpeningCube({ isOpen, label }: { isOpen: boolean; label: string }): ReactNode {
  return (
    <svg
      role="img"
      aria-label={label}
      className={styles.cube}
      data-open={isOpen}
      viewBox={`-28 -26 ${STACK.width + 40} ${STACK.height + 38}`}
    >
      {axisNames(variant, 'level').map((name, level) => {
        const closed = (level - (variant.levels - 1) / 2) * CLOSING - EDGE / 2;
        const cells = INDICES.flatMap((file) => INDICES.map((rank) => ({ file, rank, level })));
        return (
          <g
            key={name}
            className={styles.level}
            style={{ '--closed': `${closed}px` } as CSSProperties}
          >
            <Wall level={level} side="front" />
            <Wall level={level} side="right" />
            {cells.map((at) => (
              <path key={`${at.file} ${at.rank}`} d={STACK.cellOutline(at)} fill={shade(at)} />
            ))}
            <path d={STACK.levelOutline(level)} fill="none" stroke="#566a82" />
            <g className={styles.contents}>
              <text x={-8} y={STACK.point(0, 2, level).y}>
                {name}
              </text>
              {PIECES.filter((it) => it.level === level).map((it) => (
                <image key={it.cell} href={pieceDataUrl(it.piece)} {...STACK.pieceBox(it)} />
              ))}
            </g>
          </g>
        );
      })}
    </svg>
  );
}
