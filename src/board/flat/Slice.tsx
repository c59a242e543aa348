// biome-ignore-all lint/a11y/useSemanticElements: a table laid out as a CSS grid loses its roles

import { type CSSProperties, type ReactNode, useMemo } from 'react';
import { axisNames, cellCoordinates, cellName } from '../../notation/cells.ts';
import { isDark } from '../../rules/variant.ts';
import { useWords } from '../host/host.ts';
import { axisWord, sliceName } from '../host/wording.ts';
import { hoverOf, isOnBoard } from '../model/cells.ts';
import { coordinatesAt, type Run } from '../model/slicing.ts';
import type { ViewModel } from '../model/view-model.ts';
import type { Cursor } from '../state/use-cursor.ts';
import { type Place, Row } from './Row.tsx';
import styles from './Slice.module.css';
import type { Plate, Sheet } from './sheet.ts';

interface SliceProps {
  readonly sheet: Sheet;
  readonly plate: Plate;
  readonly model: ViewModel;
  readonly caption: string | undefined;
  readonly cursor: Cursor;
  /** Whether the cursor is in this slice. */
  readonly isCurrent: boolean;
  readonly showsNeighbours: boolean;
  /** Whether any slice holds a target. */
  readonly hasTargets: boolean;
  readonly canDrag: (cell: string) => boolean;
  readonly hintId: string;
  readonly onEnlarge: () => void;
}

function within(places: readonly Place[], cell: string | undefined): string | undefined {
  return places.some(({ name }) => name === cell) ? cell : undefined;
}

/** Where the slice lies in the cube: a stack of bars, one of them lit. */
function Locator({ run, index }: { run: Run; index: number }): ReactNode {
  const order = run.axis === 'level' ? run.indices.toSorted((a, b) => a - b) : run.indices;
  return (
    <span className={styles.locator} data-axis={run.axis}>
      {order.map((it) => (
        <i key={it} data-lit={it === index ? '' : undefined} />
      ))}
    </span>
  );
}

/** One flat board with its name and coordinates, or its thumbnail. */
export function Slice(props: SliceProps): ReactNode {
  const { sheet, plate, model, caption, cursor, isCurrent, showsNeighbours, canDrag } = props;
  const { variant, slicing } = sheet;
  const { index, frame } = plate;
  const isSmall = plate.kind !== 'playable';
  const isBrief = isSmall || frame.heading !== 'above';
  const { axis } = slicing.slices;
  const words = useWords();
  const { t } = words;
  const rows = useMemo(
    () =>
      slicing.rows.indices.map((_, row) =>
        slicing.columns.indices.map((_, column) => {
          const at = coordinatesAt(slicing, index, row, column);
          const [above, below] = [1, -1].map((step) => {
            const next = { ...at, [slicing.slices.axis]: index + step };
            return showsNeighbours && isOnBoard(variant, next)
              ? cellName(variant, next)
              : undefined;
          });
          return {
            at,
            column,
            above,
            below,
            name: cellName(variant, at),
            dark: isDark(variant, at),
          };
        }),
      ),
    [variant, slicing, index, showsNeighbours],
  );
  const style = {
    left: frame.x,
    top: frame.y,
    '--cell': `${frame.cell}px`,
    width: frame.cell * slicing.columns.indices.length,
    height: frame.cell * slicing.rows.indices.length,
  } as CSSProperties;
  const captionLabel = caption && <span className={styles.caption}>{caption}</span>;

  if (!sheet.isOnBoard(plate)) {
    return (
      <div className={`${styles.slice} ${styles.beyond}`} style={style}>
        <div className={styles.heading}>{captionLabel}</div>
        {!isSmall && t('beyond')}
      </div>
    );
  }

  const name = sliceName(words, axis, index);
  const hovered = model.hovered ? cellCoordinates(variant, model.hovered) : undefined;
  const targetsHere = rows.flat().flatMap((it) => model.marks.get(it.name)?.target ?? []);
  const targetCount = targetsHere.length;
  const captureCount = targetsHere.filter(({ capture, castles }) => capture && !castles).length;
  const holdsTargets = props.hasTargets ? targetCount > 0 : undefined;
  const heading = (
    <span className={styles.heading} data-place={frame.heading} aria-hidden={!caption}>
      {captionLabel}
      {!isBrief && !caption && <Locator run={slicing.slices} index={index} />}
      <span className={styles.name} data-lit={hovered?.[axis] === index ? '' : undefined}>
        {!isBrief && `${axisWord(words, axis)} `}
        <b>{axisNames(variant, axis)[index]}</b>
      </span>
      {targetCount > 0 && (
        <span className={styles.count} data-captures={captureCount > 0}>
          {targetCount}
        </span>
      )}
    </span>
  );
  const cells = rows.map((places, row) => (
    <Row
      key={slicing.rows.indices[row]}
      places={places}
      kind={plate.kind === 'near' || (isSmall && isCurrent) ? 'copy' : plate.kind}
      pieces={model.pieces}
      marks={model.marks}
      selected={within(places, model.selected)}
      inColumn={places.some(({ at }) => hoverOf(at, hovered)) ? hovered : undefined}
      cursor={within(places, cursor.cell)}
      dragged={within(places, cursor.dragged)}
      canDrag={canDrag}
    />
  ));

  if (plate.kind === 'near') {
    return (
      <div
        className={`${styles.slice} ${styles.thumbnail}`}
        style={style}
        data-near={index}
        data-holds-targets={holdsTargets}
        aria-hidden="true"
      >
        {heading}
        {cells}
      </div>
    );
  }
  if (isSmall) {
    const label = [
      t('enlarge', { slice: name }),
      targetCount > 0 && t('targetCount', { count: targetCount }),
      captureCount > 0 && t('captureCount', { count: captureCount }),
    ];
    return (
      <button
        type="button"
        className={`${styles.slice} ${styles.thumbnail}`}
        style={style}
        aria-label={label.filter(Boolean).join(', ')}
        aria-pressed={isCurrent}
        data-holds-targets={holdsTargets}
        onClick={props.onEnlarge}
      >
        {heading}
        {cells}
      </button>
    );
  }

  const ruler = (run: Run, className: string): ReactNode => (
    <div className={className} aria-hidden="true">
      {run.indices.map((it) => (
        <span
          key={it}
          data-lit={hovered?.[axis] === index && hovered[run.axis] === it ? '' : undefined}
        >
          {axisNames(variant, run.axis)[it]}
        </span>
      ))}
    </div>
  );
  return (
    <div className={styles.slice} style={style}>
      {heading}
      <div role="grid" aria-label={name} aria-describedby={isCurrent ? props.hintId : undefined}>
        {cells}
      </div>
      {ruler(slicing.rows, styles.rowNames)}
      {ruler(slicing.columns, styles.columnNames)}
    </div>
  );
}
