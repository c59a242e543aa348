import type { ReactNode } from 'react';
import { cellsBetween } from '../model/cells.ts';
import type { Line, ViewModel } from '../model/view-model.ts';
import { MARK_COLOURS } from '../palette.ts';
import { arrowThrough } from './arrow.ts';
import styles from './Plane.module.css';
import type { Spot, Surface } from './surface.ts';

const WIDTH_PER_CELL = 0.15;
/** Kept clear at an end, as a share of the cell, where a piece stands there. */
const GAP_PER_CELL = { start: 0.3, end: 0.36 };
/** In pixels. */
const SHADOW_WIDTH = 3;
const TAG = { height: 15, letter: 5, padding: 10 };

interface RouteProps extends Pick<ViewModel, 'pieces'> {
  readonly line: Line;
  readonly spots: readonly Spot[];
}

/** An arrow with a bead on each cell that it passes. Its shadow on one slice is dashed. */
function Route({ line, spots, pieces }: RouteProps): ReactNode {
  const [first, last] = [spots[0], spots[spots.length - 1]];
  const gapAt = ({ cell, size, elsewhere }: Spot, share: number): number =>
    elsewhere ? TAG.height / 2 : pieces.has(cell) ? size * share : 0;
  const isShadow = spots.some(({ elsewhere }) => elsewhere);
  const strength = (0.2 + 0.8 * line.weight) ** 1.3;
  const width = isShadow ? SHADOW_WIDTH : Math.max(2, (1 + first.size * WIDTH_PER_CELL) * strength);
  const gaps = { start: gapAt(first, GAP_PER_CELL.start), end: gapAt(last, GAP_PER_CELL.end) };
  // The shadow of a move straight up or down stays on one cell, where its tag says it all.
  const isUpright = isShadow && Math.hypot(first.x - last.x, first.y - last.y) < first.size / 2;
  const arrow = !isUpright && arrowThrough(spots, gaps, width);
  const colour = MARK_COLOURS[line.kind];
  const dashes = isShadow ? `${width} ${2 * width}` : undefined;
  return (
    <>
      {arrow && (
        <g fill="none">
          <g stroke="#000" strokeOpacity={0.45}>
            <path d={arrow.shaft} strokeWidth={width + 1.5} strokeDasharray={dashes} />
            <path d={arrow.head} strokeWidth={2.5} />
          </g>
          <path d={arrow.shaft} stroke={colour} strokeWidth={width} strokeDasharray={dashes} />
          <path d={arrow.head} fill={colour} stroke={colour} />
        </g>
      )}
      {spots
        .filter(({ cell }) => cell !== line.from && cell !== line.to)
        .map(({ cell, x, y, size }) => (
          <g key={cell} data-through={cell}>
            <circle
              cx={x}
              cy={y}
              r={2 + size * 0.13}
              fill={colour}
              stroke="#000"
              strokeOpacity={0.6}
            />
            <circle cx={x} cy={y} r={0.6 + size * 0.055} fill="#fff" />
          </g>
        ))}
    </>
  );
}

/** Names the other slice at the far end of a shadow. */
function Tag({ line, spot: { x, y, elsewhere = '' } }: { line: Line; spot: Spot }): ReactNode {
  const { height } = TAG;
  const width = TAG.padding + TAG.letter * elsewhere.length;
  const box = { x: x - width / 2, y: y - height / 2, width, height, rx: height / 2 };
  return (
    <g className={styles.tag}>
      <rect {...box} stroke={MARK_COLOURS[line.kind]} />
      <text x={x} y={y}>
        {elsewhere}
      </text>
    </g>
  );
}

interface LinesProps extends Pick<ViewModel, 'variant' | 'pieces' | 'lines'> {
  readonly surface: Surface;
}

/** Every arrow. The last move is always drawn, so it passes beneath the pieces. */
export function Lines({ lines, surface, variant, pieces }: LinesProps): ReactNode {
  const distinct = new Map(lines.map((line) => [`${line.kind} ${line.from} ${line.to}`, line]));
  const routed = [...distinct].map(([key, line]) => {
    const { from, to } = line;
    return { key, line, routes: surface.routesOf([from, ...cellsBetween(variant, from, to), to]) };
  });
  const drawn = ({ key, line, routes }: (typeof routed)[number]): ReactNode => {
    const { kind, from, to, weight } = line;
    return (
      <g key={key} data-line={kind} data-from={from} data-to={to} opacity={0.72 + 0.2 * weight}>
        {routes.map((spots) => (
          <Route key={`${spots[0].x} ${spots[0].y}`} line={line} spots={spots} pieces={pieces} />
        ))}
      </g>
    );
  };
  const tags = routed.flatMap(({ key, line, routes }) =>
    routes
      .flat()
      .filter(({ elsewhere }) => elsewhere)
      .map((spot) => <Tag key={key} line={line} spot={spot} />),
  );
  return [true, false].map((beneath) => (
    <svg key={String(beneath)} className={styles.lines} data-beneath={beneath} aria-hidden="true">
      {routed.filter(({ line }) => (line.kind === 'last-move') === beneath).map(drawn)}
      {!beneath && tags}
    </svg>
  ));
}
