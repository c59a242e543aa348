import type { ReactNode } from 'react';
import { MARK_COLOURS } from '../palette.ts';
import type { Line, ViewModel } from '../view-model.ts';
import { arrowBetween } from './arrow.ts';
import styles from './FlatView.module.css';
import type { Sheet, Spot } from './sheet.ts';

const WIDTH_PER_CELL = 0.15;
/** Kept clear at an end, as a share of the cell, where a piece stands there. */
const GAP_PER_CELL = { start: 0.3, end: 0.36 };

interface Drawn extends Pick<ViewModel, 'pieces'> {
  readonly sheet: Sheet;
}

function endOf(
  { sheet, pieces }: Drawn,
  cell: string,
  gap: number,
): (Spot & { gap: number }) | undefined {
  const spot = sheet.spotOf(cell);
  return spot && { ...spot, gap: pieces.has(cell) ? spot.plate.frame.cell * gap : 0 };
}

function LineArrow({ line, ...drawn }: Drawn & { line: Line }): ReactNode {
  const from = endOf(drawn, line.from, GAP_PER_CELL.start);
  const to = endOf(drawn, line.to, GAP_PER_CELL.end);
  if (!from || !to || line.from === line.to) return null;
  const edge = (from.plate.frame.cell + to.plate.frame.cell) / 2;
  const width = Math.max(1.5, (1 + edge * WIDTH_PER_CELL) * (0.2 + 0.8 * line.weight) ** 1.3);
  const arc = from.plate !== to.plate;
  const { shaft, head } = arrowBetween(from, to, width, arc);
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
export function Lines({ lines, ...drawn }: Drawn & { lines: readonly Line[] }): ReactNode {
  const distinct = new Map(lines.map((line) => [`${line.kind} ${line.from} ${line.to}`, line]));
  return [true, false].map((beneath) => (
    <svg key={String(beneath)} className={styles.lines} data-beneath={beneath} aria-hidden="true">
      {[...distinct]
        .filter(([, { kind }]) => (kind === 'last-move') === beneath)
        .map(([key, line]) => (
          <LineArrow key={key} line={line} {...drawn} />
        ))}
    </svg>
  ));
}
