import { type ReactNode, type Ref, useImperativeHandle, useRef } from 'react';
import { axisNames, cellCoordinates } from '../../notation/cells.ts';
import { useWords } from '../host/host.ts';
import type { ViewEvents, ViewModel } from '../model/view-model.ts';
import styles from './cube.module.css';
import type { LabelPlaces } from './scene/labels.ts';

export interface LabelsHandle {
  /** Called with every frame, so it goes round React. */
  place(places: LabelPlaces): void;
}

interface LabelsProps extends Pick<ViewEvents, 'onFocusLevel'> {
  readonly model: ViewModel;
  readonly ref: Ref<LabelsHandle>;
}

/** The coordinates, as text over the canvas. A level's name is the button that focuses it. */
export function Labels({ model, onFocusLevel, ref }: LabelsProps): ReactNode {
  const { t } = useWords();
  const root = useRef<HTMLDivElement>(null);
  const { variant, focusLevel, hovered } = model;
  const pointed = hovered ? cellCoordinates(variant, hovered) : undefined;

  useImperativeHandle(ref, () => ({
    place(places) {
      for (const [axis, points] of Object.entries(places)) {
        root.current?.querySelectorAll<HTMLElement>(`[data-axis=${axis}]`).forEach((label, at) => {
          const point = points[at];
          label.style.visibility = point ? 'visible' : 'hidden';
          if (point) label.style.translate = `${Math.round(point.x)}px ${Math.round(point.y)}px`;
        });
      }
    },
  }));

  return (
    <div ref={root} className={styles.labels}>
      {axisNames(variant, 'level').map((name, level) => (
        <button
          key={name}
          type="button"
          data-axis="level"
          data-pointed={pointed?.level === level || undefined}
          aria-pressed={level === focusLevel}
          aria-label={t('cube.focusLevel', { name })}
          title={t('cube.focusLevel', { name })}
          onClick={() => onFocusLevel(level === focusLevel ? undefined : level)}
        >
          {name}
        </button>
      ))}
      {(['file', 'rank'] as const).flatMap((axis) =>
        axisNames(variant, axis).map((name, index) => (
          <span
            key={name}
            data-axis={axis}
            data-pointed={pointed?.[axis] === index || undefined}
            aria-hidden
          >
            {name}
          </span>
        )),
      )}
    </div>
  );
}
