import type { ReactNode } from 'react';
import { CELL_COLOURS } from '../../../board/palette.ts';
import { pieceDataUrl } from '../../../diagram/pieces.ts';
import type { Role } from '../../../rules/piece.ts';

/** From the cube's nearest top corner: each face's two edges, and the shadow on it. */
const FACES = [
  { edges: [-0.87, -0.5, 0.87, -0.5], shadow: 0 },
  { edges: [-0.87, -0.5, 0, 1], shadow: 0.14 },
  { edges: [0.87, -0.5, 0, 1], shadow: 0.36 },
];

/** A cube of so many cells each way, the larger the more it has, with a piece in front of it. */
export function CubePicture({ size, role }: { size: number; role: Role }): ReactNode {
  const cell = (16 + 4 * size) / size;
  const dark = [...Array(size * size).keys()]
    .map((index) => [index % size, Math.floor(index / size)])
    .filter(([x, y]) => (x + y) % 2 === 0)
    .map(([x, y]) => `M${x} ${y}h1v1h-1z`);
  const face = `M0 0h${size}v${size}H0z`;
  return (
    <svg viewBox="-46 -50 100 100" aria-hidden="true">
      {FACES.map(({ edges, shadow }) => (
        <g key={shadow} transform={`scale(${cell}) matrix(${edges} 0 0)`}>
          <path d={face} fill={CELL_COLOURS.light} />
          <path d={dark.join('')} fill={CELL_COLOURS.dark} />
          <path
            d={face}
            fill="#0d5c57"
            fillOpacity={shadow}
            stroke="#566a82"
            strokeWidth={0.8 / cell}
          />
        </g>
      ))}
      <image href={pieceDataUrl({ side: 'white', role })} x={8} y={4} width={46} height={46} />
    </svg>
  );
}
