import {
  type ComponentProps,
  type ReactNode,
  type RefObject,
  useEffect,
  useLayoutEffect,
  useRef,
} from 'react';
import { PieceImage } from '../host/widgets.tsx';
import { pressKey } from '../model/keys.ts';
import type { Slicing } from '../model/slicing.ts';
import type { Line, ViewProps } from '../model/view-model.ts';
import type { Cursor } from '../state/use-cursor.ts';
import { useLatest } from '../state/use-latest.ts';
import { Lines } from './Lines.tsx';
import styles from './Plane.module.css';
import type { Surface } from './surface.ts';
import { usePointer } from './use-pointer.ts';
import { useSlides } from './use-slides.ts';

interface PlaneProps extends ComponentProps<'div'> {
  readonly root: RefObject<HTMLDivElement | null>;
  readonly view: ViewProps;
  readonly surface: Surface;
  /** How the keys steer. */
  readonly slicing: Slicing;
  readonly cursor: Cursor;
}

/** What the flat view and the stack share: pointer, keys, arrows and sliding pieces. */
export function Plane(props: PlaneProps): ReactNode {
  const { root, view, surface, slicing, cursor, children, ...rest } = props;
  const { model, events } = view;
  const { variant, pieces, lines } = model;
  const ghost = useRef<HTMLDivElement>(null);
  const { handlers, sketch, dropped, holdsPiece } = usePointer(view, surface, cursor, ghost);
  useSlides(root, surface, model.motions, dropped);

  // While a cell has the focus, the focus goes where the cursor goes.
  useLayoutEffect(() => {
    if (!root.current?.querySelector('[data-cell]:focus')) return;
    root.current.querySelector<HTMLElement>(`[data-cell="${cursor.cell}"]`)?.focus();
    events.onHover(cursor.cell);
  }, [cursor.cell, events, root]);

  // A finger on a piece drags it, and anywhere else scrolls. CSS cannot say so of a shape in SVG.
  const isOnPiece = useLatest(holdsPiece);
  useEffect(() => {
    const element = root.current;
    const hold = (event: TouchEvent): void => {
      if (isOnPiece.current() && event.cancelable) event.preventDefault();
    };
    element?.addEventListener('touchmove', hold, { passive: false });
    return () => element?.removeEventListener('touchmove', hold);
  }, [root, isOnPiece]);

  const sketched: Line[] =
    sketch && sketch.from !== sketch.to ? [{ ...sketch, kind: sketch.brush, weight: 0.8 }] : [];
  const carried = cursor.dragged && pieces.get(cursor.dragged);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it listens on behalf of the grids inside it
    <div
      ref={root}
      className={styles.view}
      data-orientation={model.orientation}
      data-dragging={cursor.dragged ? '' : undefined}
      {...rest}
      {...handlers}
      onKeyDown={(event) => {
        const { cell } = (event.target as HTMLElement).dataset;
        const next = cell && pressKey(view, slicing, cell, event);
        if (!next) return;
        cursor.moveTo(next);
        event.preventDefault();
      }}
      onFocus={({ target }) => {
        const { cell } = target.dataset;
        if (cell) cursor.moveTo(cell);
        cursor.setKeysInUse(cell !== undefined);
        events.onHover(cell);
      }}
      onBlur={() => {
        cursor.setKeysInUse(false);
        events.onHover(undefined);
      }}
    >
      {children}
      <Lines surface={surface} variant={variant} pieces={pieces} lines={[...lines, ...sketched]} />
      <div
        ref={ghost}
        className={styles.ghost}
        style={{ width: surface.spotOf(cursor.cell)?.size }}
      >
        {carried && <PieceImage piece={carried} />}
      </div>
    </div>
  );
}
