import { type ReactNode, useId, useLayoutEffect, useMemo, useRef } from 'react';
import { useWords } from '../host/host.ts';
import { slicingOf } from '../model/slicing.ts';
import type { ViewProps } from '../model/view-model.ts';
import { flag } from '../plane/cell-attributes.ts';
import { Plane } from '../plane/Plane.tsx';
import { useBox } from '../state/use-box.ts';
import { useCursor } from '../state/use-cursor.ts';
import { Level } from './Level.tsx';
import { Picture } from './picture.ts';
import styles from './Stack.module.css';
import { Standing } from './Standing.tsx';

/** The levels one above another, as books print them. Every slide is a straight line. */
export function StackView(view: ViewProps): ReactNode {
  const { model } = view;
  const { variant, orientation, attention } = model;
  const { t } = useWords();
  const hintId = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const root = useRef<HTMLDivElement>(null);
  const box = useBox(scroller);
  const slicing = useMemo(() => slicingOf(variant, 'level', orientation), [variant, orientation]);
  const picture = useMemo(
    () => new Picture(variant, orientation, box),
    [variant, orientation, box],
  );
  const { height } = picture.fit;
  const cursor = useCursor(model, height <= box.height);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a move may end on the cursor's cell
  useLayoutEffect(() => {
    const { y, size } = picture.spotOf(cursor.cell);
    const { scrollTop = 0, clientHeight = 0 } = scroller.current ?? {};
    const isInView = y - size * 0.8 >= scrollTop && y + size * 0.2 <= scrollTop + clientHeight;
    if (!isInView) scroller.current?.scrollTo({ top: y - clientHeight / 2 });
  }, [picture, cursor.cell, attention]);

  const pointsAtPiece = model.hovered !== undefined && view.handling.canDrag(model.hovered);
  return (
    <div ref={scroller} className={styles.scroller} data-scrolls={flag(height > box.height)}>
      <Plane
        root={root}
        view={view}
        surface={picture.surface(model)}
        slicing={slicing}
        cursor={cursor}
        style={{ height }}
      >
        {box.width > 0 && (
          <>
            {/* biome-ignore lint/a11y/noSvgWithoutTitle: its grids have names */}
            <svg className={styles.floors} data-grab={flag(pointsAtPiece)}>
              {slicing.slices.indices.map((level) => (
                <Level
                  key={level}
                  view={view}
                  picture={picture}
                  slicing={slicing}
                  level={level}
                  cursor={cursor.cell}
                  hintId={hintId}
                />
              ))}
            </svg>
            <Standing view={view} picture={picture} dragged={cursor.dragged} />
          </>
        )}
        <p id={hintId} hidden>
          {t('keysHint')}
        </p>
      </Plane>
    </div>
  );
}
