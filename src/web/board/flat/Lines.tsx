import type { ReactNode } from 'react';
import { MARK_COLOURS } from '../palette.ts';
import type { Line } from '../view-model.ts';
import { arrowBetween } from './arrow.ts';
import styles from './FlatView.module.css';
import type { Sheet, Spot } from './sheet.ts';

const WIDTH_PER_CELL = 0.15;
const GAP_PER_CELL = { start: 0.26, end: 0.36 };

function withGap(spot: Spot, end: keyof typeof GAP_PER_CELL): Spot & { gap: number } {
  return { ...spot, gap: spot.plate.frame.cell * GAP_PER_CELL[end] };
}

function LineArrow({ sheet, line }: { sheet: Sheet; line: Line }): ReactNode {
  const [from, to] = [sheet.spotOf(line.from), sheet.spotOf(line.to)];
  if (!from || !to || line.from === line.to) return null;
  const edge = (from.plate.frame.cell + to.plate.frame.cell) / 2;
  const width = Math.max(1.5, (1 + edge * WIDTH_PER_CELL) * (0.2 + 0.8 * line.weight) ** 1.3);
  const arc = from.plate !== to.plate;
  const { shaft, head } = arrowBetween(withGap(from, 'start'), withGap(to, 'end'), width, arc);
  const colour = MARK_COLOURS[line.kind];
  return (
    <g
      data-line={line.kind}
      data-from={line.from}
      data-to={line.to}
      opacity={0.66 + 0.24 * line.weight}
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <g stroke="#000" strokeOpacity={0.4} fill="none">
        <path d={shaft} strokeWidth={width + 1.5} />
        <path d={head} strokeWidth={2.5} />
      </g>
      <path d={shaft} fill="none" stroke={colour} strokeWidth={width} />
      <path d={head} fill={colour} stroke={colour} />
    </g>
  );
}

/** Every arrow, over all the slices. */
export function Lines({ sheet, lines }: { sheet: Sheet; lines: readonly Line[] }): ReactNode {
  const distinct = new Map(lines.map((line) => [`${line.kind} ${line.from} ${line.to}`, line]));
  return [true, false].map((beneath) => (
    <svg key={String(beneath)} className={styles.lines} data-beneath={beneath} aria-hidden="true">
      {[...distinct]
        .filter(([, { kind }]) => (kind === 'last-move') === beneath)
        .map(([key, line]) => (
          <LineArrow key={key} sheet={sheet} line={line} />
        ))}
    </svg>
  ));
}
