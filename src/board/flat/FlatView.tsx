import { type ReactNode, useId, useMemo, useRef } from 'react';
import { cellCoordinates, cellName } from '../../notation/cells.ts';
import { useWords } from '../host/host.ts';
import { isLarge } from '../model/cells.ts';
import { slicingOf } from '../model/slicing.ts';
import type { ViewProps } from '../model/view-model.ts';
import { Plane } from '../plane/Plane.tsx';
import type { ViewOptions } from '../props.ts';
import { useBox } from '../state/use-box.ts';
import { useCursor } from '../state/use-cursor.ts';
import type { View } from '../view-choice.ts';
import { layOutAll, layOutOne, layOutToFit } from './layout.ts';
import { Slice } from './Slice.tsx';
import { Sheet } from './sheet.ts';

interface FlatViewProps extends ViewProps, Omit<View, 'mode'> {
  readonly slices: ViewOptions['slices'];
}

const LAYOUTS = { all: layOutAll, one: layOutOne, auto: layOutToFit };

/** On each side of the current slice, the nearest that matters, or else the next. */
function nearSlices(shown: number[], current: number, mattering: number[]): (number | undefined)[] {
  const place = shown.indexOf(current);
  return [shown.slice(0, place).reverse(), shown.slice(place + 1)].map(
    (side) => side.find((index) => mattering.includes(index)) ?? side.at(0),
  );
}

/** The cube cut into flat boards. */
export function FlatView(props: FlatViewProps): ReactNode {
  const { axis, layout, smallestCell: smallest, slices, ...view } = props;
  const { model, handling } = view;
  const { variant, orientation } = model;
  const { t } = useWords();
  const hintId = useId();
  const root = useRef<HTMLDivElement>(null);
  const box = useBox(root);

  const slicing = useMemo(
    () => slicingOf(variant, axis, orientation),
    [variant, axis, orientation],
  );
  const indices = slices?.map(({ index }) => index) ?? slicing.slices.indices;
  const [count, upwards] = [indices.length, !slices && axis !== 'file'];
  const frames = useMemo(() => {
    const [across, down] = [slicing.columns.indices.length, slicing.rows.indices.length];
    return LAYOUTS[layout](
      { box, count, across, down, upwards, large: isLarge(variant) },
      smallest,
    );
  }, [layout, box, count, variant, slicing, upwards, smallest]);

  const wanted = useCursor(model, frames.enlarged === undefined);
  const shown = slicing.slices.indices.filter((index) => indices.includes(index));
  const at = cellCoordinates(variant, wanted.cell);
  const current = shown.includes(at[axis]) ? at[axis] : (shown[0] ?? 0);
  const cellOn = (index: number): string => cellName(variant, { ...at, [axis]: index });
  const cursor = { ...wanted, cell: cellOn(current) };
  const mattering = model.focus.map((cell) => cellCoordinates(variant, cell)[axis]);
  const near = slices ? [] : nearSlices(shown, current, mattering);
  const hasTargets = [...model.marks.values()].some(({ target }) => target);
  const sheet = new Sheet(variant, slicing, indices, frames, current, near);

  return (
    <Plane
      root={root}
      view={view}
      surface={sheet}
      slicing={{ ...slicing, slices: { axis, indices: shown } }}
      cursor={cursor}
      data-axis={axis}
    >
      {box.width > 0 &&
        sheet.plates.map((plate) => (
          <Slice
            key={plate.key}
            sheet={sheet}
            plate={plate}
            model={model}
            caption={slices?.find(({ index }) => index === plate.index)?.caption}
            cursor={cursor}
            isCurrent={plate.index === current}
            showsNeighbours={model.showsNeighbours && plate.frame === frames.enlarged}
            hasTargets={hasTargets}
            canDrag={handling.canDrag}
            hintId={hintId}
            onEnlarge={() => cursor.moveTo(cellOn(plate.index))}
          />
        ))}
      <p id={hintId} hidden>
        {t('keysHint')}
      </p>
    </Plane>
  );
}
