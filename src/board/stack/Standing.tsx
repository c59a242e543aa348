import type { ReactNode } from 'react';
import { pieceDataUrl } from '../../diagram/pieces.ts';
import { PIECE_RISE } from '../../diagram/stack-projection.ts';
import type { Piece } from '../../rules/piece.ts';
import type { CellMarks, ViewProps } from '../model/view-model.ts';
import { CoverTag, marksAbove, targetColour } from '../plane/marks.tsx';
import type { Spot } from '../plane/surface.ts';
import type { Picture } from './picture.ts';
import styles from './Stack.module.css';

const RECEDED_SCALE = 0.6;
const CAPTURED_SCALE = 0.42;
/** Of the tag's drawing, for each pixel of a piece. */
const TAG_SCALE = 0.0125;

function boxOf({ x, y, size }: Spot, scale = 1): Record<'x' | 'y' | 'width' | 'height', number> {
  const edge = size * scale;
  return { x: x - edge / 2, y: y - edge * PIECE_RISE, width: edge, height: edge };
}

/** The marks that no piece may hide. */
function UprightMarks({ spot, marks }: { spot: Spot; marks: CellMarks }): ReactNode {
  const { target, threat } = marks;
  const { x, y, size } = spot;
  const badges = marksAbove({ target, threat });
  const reach = size * 0.17;
  const colour = target && targetColour(target);
  return (
    <>
      {target?.capture === false &&
        (target.covered ? (
          <path
            d={`M${x - 1.3 * reach} ${y}L${x} ${y - reach}L${x + 1.3 * reach} ${y}L${x} ${y + reach}Z`}
            fill="#fff8"
            stroke={colour}
            strokeWidth={2.5}
          />
        ) : (
          <ellipse cx={x} cy={y} rx={1.1 * reach} ry={0.8 * reach} fill={colour} stroke="#fffc" />
        ))}
      {target?.capture && (
        <circle
          cx={x}
          cy={y - size * 0.24}
          r={size * 0.5}
          fill="none"
          stroke={colour}
          strokeWidth={3}
          strokeDasharray={target.covered ? size * 0.16 : undefined}
        />
      )}
      {badges && (
        <svg {...boxOf(spot)} viewBox="0 0 100 100" aria-hidden="true">
          {badges}
        </svg>
      )}
    </>
  );
}

/** The piece that was just taken, small and struck out at the foot of its cell. */
function Captured({ spot, href }: { spot: Spot; href: string }): ReactNode {
  const { x, y, size } = spot;
  const box = boxOf({ ...spot, x: x + size * 0.42, y: y + size * 0.08 }, CAPTURED_SCALE);
  const edge = box.width;
  return (
    <g className={styles.captured} data-captured>
      <rect rx={edge / 2} {...box} />
      <image href={href} {...box} />
      <path d={`M${box.x} ${box.y + edge}l${edge} ${-edge}`} strokeWidth={1.5} />
    </g>
  );
}

interface StandingProps {
  readonly view: ViewProps;
  readonly picture: Picture;
  readonly dragged: string | undefined;
}

/** All that stands upright on the floors, the nearer in front. */
export function Standing({ view: { model }, picture, dragged }: StandingProps): ReactNode {
  const { variant, pieces, marks } = model;
  const spots = [...pieces.keys()].map((cell) => picture.spotOf(cell)).sort((a, b) => a.y - b.y);
  const figure = (spot: Spot): ReactNode => {
    const { cell, x, y, size } = spot;
    const emphasis = marks.get(cell)?.emphasis;
    return (
      <g
        key={cell}
        data-figure={cell}
        opacity={cell === dragged ? 0.3 : emphasis === 'receded' ? 0.55 : 1}
      >
        {emphasis === 'beacon' && (
          <circle className={styles.beacon} cx={x} cy={y - size * 0.24} r={size * 0.55} />
        )}
        <image
          href={pieceDataUrl(pieces.get(cell) as Piece, variant)}
          {...boxOf(spot, emphasis === 'receded' ? RECEDED_SCALE : 1)}
        />
      </g>
    );
  };
  const marked = ([cell, cellMarks]: [string, CellMarks]): ReactNode => {
    const { captured, target, threat } = cellMarks;
    const coverer = cellMarks.escape?.by;
    if (!captured && !coverer && !target && !threat) return null;
    const spot = picture.spotOf(cell);
    const x = spot.x + (pieces.has(cell) ? spot.size * 0.42 : 0);
    const place = `translate(${x} ${spot.y}) scale(${spot.size * TAG_SCALE})`;
    return (
      <g key={cell}>
        {coverer && <CoverTag role={coverer.role} transform={place} />}
        {captured && !coverer && <Captured spot={spot} href={pieceDataUrl(captured, variant)} />}
        <UprightMarks spot={spot} marks={cellMarks} />
      </g>
    );
  };
  return (
    <svg className={styles.standing} aria-hidden="true">
      {spots.map(figure)}
      {[...marks].map(marked)}
    </svg>
  );
}
