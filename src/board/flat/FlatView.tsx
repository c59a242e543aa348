import {
  type KeyboardEvent,
  type ReactNode,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { cellCoordinates, cellName } from '../../notation/cells.ts';
import { useMediaQuery } from '../../web/kit/ui/use-media-query.ts';
import type { Preferences } from '../../web/shared/board/preferences-store.ts';
import { allCells } from '../model/cells.ts';
import type { Axis, ViewOptions } from '../props.ts';
import { useBoardText } from '../texts/index.ts';
import type { Line, ViewProps } from '../view-model.ts';
import { Figure } from './CellFace.tsx';
import styles from './FlatView.module.css';
import type { Handling } from './handling.ts';
import { cellAfterKey, nextWanted } from './keys.ts';
import { Lines } from './Lines.tsx';
import { layOutAll, layOutOne, layOutToFit } from './layout.ts';
import { Slice } from './Slice.tsx';
import { Sheet } from './sheet.ts';
import { slicingOf } from './slicing.ts';
import { useBox } from './use-box.ts';
import { useCursor } from './use-cursor.ts';
import { usePointer } from './use-pointer.ts';
import { useSlides } from './use-slides.ts';

interface FlatViewProps extends ViewProps {
  readonly handling: Handling;
  readonly axis: Axis;
  readonly layout: Preferences['layout'];
  readonly slices: ViewOptions['slices'];
}

const LAYOUTS = { all: layOutAll, one: layOutOne, auto: layOutToFit };
/** The smallest cell at which all slices are shown unasked. */
const SMALLEST_CELL = { mouse: 24, touch: 28 };

/** The cube cut into flat boards. */
export function FlatView(props: FlatViewProps): ReactNode {
  const { model, events, handling, axis, layout, slices } = props;
  const { variant, orientation, pieces, marks, selected } = model;
  const t = useBoardText();
  const hintId = useId();
  const root = useRef<HTMLDivElement>(null);
  const ghost = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState(false);
  const box = useBox(root);
  const smallest = SMALLEST_CELL[useMediaQuery('(pointer: coarse)') ? 'touch' : 'mouse'];

  const slicing = useMemo(
    () => slicingOf(variant, axis, orientation),
    [variant, axis, orientation],
  );
  const indices = slices?.map(({ index }) => index) ?? slicing.slices.indices;
  const [count, upwards] = [indices.length, !slices && axis !== 'file'];
  const frames = useMemo(
    () => LAYOUTS[layout]({ box, count, size: variant.size, upwards }, smallest),
    [layout, box, count, variant, upwards, smallest],
  );

  const [wanted, setCursor] = useCursor(model, focused);
  const shown = slicing.slices.indices.filter((index) => indices.includes(index));
  const at = cellCoordinates(variant, wanted);
  const current = shown.includes(at[axis]) ? at[axis] : (shown[0] ?? 0);
  const cursor = cellName(variant, { ...at, [axis]: current });
  const sheet = new Sheet(variant, slicing, indices, frames, current);

  const { handlers, dragged, sketch, dropped } = usePointer(
    sheet,
    events,
    handling,
    ghost,
    setCursor,
  );
  useSlides(root, sheet, model.motions, dropped);

  // While a cell has the focus, the focus goes where the cursor goes.
  useLayoutEffect(() => {
    if (!root.current?.querySelector('[data-cell]:focus')) return;
    root.current.querySelector<HTMLElement>(`[data-cell="${cursor}"]`)?.focus();
    events.onHover(cursor);
  }, [cursor, events]);

  const jump = (backwards: boolean): string | undefined => {
    const cells = allCells(variant).filter((cell) => sheet.spotOf(cell));
    const hasTargets = selected && cells.some((cell) => marks.get(cell)?.target);
    const hasMovers = cells.some(handling.canDrag);
    return nextWanted(backwards ? cells.reverse() : cells, cursor, (cell) => {
      if (hasTargets) return marks.get(cell)?.target !== undefined;
      return hasMovers ? handling.canDrag(cell) : pieces.has(cell);
    });
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, target, shiftKey, ctrlKey, altKey, metaKey } = event;
    const cell = target instanceof HTMLElement ? target.dataset.cell : undefined;
    if (!cell || ctrlKey || altKey || metaKey) return;
    const reachable = { ...slicing, slices: { axis, indices: shown } };
    const next =
      key.toLowerCase() === 'n' ? jump(shiftKey) : cellAfterKey(variant, reachable, cell, key);
    if (next) setCursor(next);
    else if (key === 'Enter' || key === ' ') events.onCellClick(cell);
    else if (key === 'Delete' || key === 'Backspace') handling.onDelete(cell);
    else return;
    event.preventDefault();
  };

  const sketched: Line[] = sketch ? [{ ...sketch, kind: sketch.brush, weight: 0.8 }] : [];
  const carried = dragged && pieces.get(dragged);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it listens on behalf of the grids inside it
    <div
      ref={root}
      className={styles.view}
      data-axis={axis}
      data-orientation={orientation}
      data-dragging={dragged ? '' : undefined}
      {...handlers}
      onKeyDown={onKeyDown}
      onFocus={({ target }) => {
        const { cell } = target.dataset;
        if (cell) setCursor(cell);
        setFocused(cell !== undefined);
        events.onHover(cell);
      }}
      onBlur={() => {
        setFocused(false);
        events.onHover(undefined);
      }}
    >
      {box.width > 0 &&
        sheet.plates.map((plate) => (
          <Slice
            key={plate.frame === frames.enlarged ? 'enlarged' : plate.index}
            sheet={sheet}
            plate={plate}
            model={model}
            caption={slices?.find(({ index }) => index === plate.index)?.caption}
            cursor={cursor}
            isCurrent={plate.index === current}
            dragged={dragged}
            canDrag={handling.canDrag}
            hintId={hintId}
            onEnlarge={() => setCursor(cellName(variant, { ...at, [axis]: plate.index }))}
          />
        ))}
      <Lines sheet={sheet} pieces={pieces} lines={[...model.lines, ...sketched]} />
      <div ref={ghost} className={styles.ghost} style={{ width: sheet.plates[0].frame.cell }}>
        {carried && <Figure piece={carried} />}
      </div>
      <p id={hintId} hidden>
        {t('keysHint')}
      </p>
    </div>
  );
}
