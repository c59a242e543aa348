import {
  type DOMAttributes,
  type MouseEvent,
  type PointerEvent,
  type RefObject,
  useRef,
  useState,
} from 'react';
import { brushOf } from '../brush.ts';
import type { Brush } from '../props.ts';
import type { ViewEvents } from '../view-model.ts';
import type { Handling } from './handling.ts';
import type { Point } from './layout.ts';
import type { Sheet } from './sheet.ts';

/** A button or finger that is down. */
interface Press {
  readonly pointerId: number;
  readonly cell: string;
  readonly start: Point;
  /** Set when the press draws. */
  readonly brush: Brush | undefined;
  dragging: boolean;
}

export interface Pointing {
  readonly handlers: DOMAttributes<HTMLElement>;
  /** The cell whose piece is in the air. */
  readonly dragged: string | undefined;
  /** The arrow being drawn. */
  readonly sketch: { from: string; to: string; brush: Brush } | undefined;
  /** Where a piece has just been dropped, which needs no slide to get there. */
  readonly dropped: RefObject<string | undefined>;
}

const DRAG_DISTANCE = { mouse: 4, touch: 10 };

function pointOf({ currentTarget, clientX, clientY }: MouseEvent<HTMLElement>): Point {
  const { left, top } = currentTarget.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/** Clicks, drags and right-button drawing. `enlarge` brings out the slice of a cell. */
export function usePointer(
  sheet: Sheet,
  events: ViewEvents,
  handling: Handling,
  ghost: RefObject<HTMLElement | null>,
  enlarge: (cell: string) => void,
): Pointing {
  const press = useRef<Press>(undefined);
  const gesture = useRef({ touch: false, wasDrag: false });
  const dropped = useRef<string>(undefined);
  const [dragged, setDragged] = useState<string>();
  const [sketch, setSketch] = useState<Pointing['sketch']>();

  const release = (): void => {
    press.current = undefined;
    setDragged(undefined);
    setSketch(undefined);
    if (gesture.current.touch) events.onHover(undefined);
  };

  const onPointerDown = (event: PointerEvent<HTMLElement>): void => {
    if (!event.isPrimary) return;
    gesture.current = { touch: event.pointerType === 'touch', wasDrag: false };
    dropped.current = undefined;
    const start = pointOf(event);
    const hit = sheet.cellAt(start);
    const brush = event.button === 2 ? brushOf(event) : undefined;
    const grabs = event.button === 0 && hit && !hit.plate.thumbnail && handling.canDrag(hit.cell);
    press.current =
      hit && (brush || grabs)
        ? { pointerId: event.pointerId, cell: hit.cell, start, brush, dragging: false }
        : undefined;
    if (press.current?.brush) event.currentTarget.setPointerCapture(event.pointerId);
  };

  const onPointerMove = (event: PointerEvent<HTMLElement>): void => {
    const point = pointOf(event);
    const hit = sheet.cellAt(point);
    const held = press.current?.pointerId === event.pointerId ? press.current : undefined;
    if (held?.dragging || event.pointerType !== 'touch') events.onHover(hit?.cell);
    if (!held || event.buttons === 0) return;
    if (held.brush) {
      setSketch(hit && { from: held.cell, to: hit.cell, brush: held.brush });
      return;
    }
    const distance = Math.hypot(point.x - held.start.x, point.y - held.start.y);
    if (!held.dragging && distance > DRAG_DISTANCE[gesture.current.touch ? 'touch' : 'mouse']) {
      held.dragging = true;
      event.currentTarget.setPointerCapture(event.pointerId);
      handling.onGrab(held.cell);
      setDragged(held.cell);
    }
    if (!held.dragging) return;
    ghost.current?.style.setProperty('translate', `${point.x}px ${point.y}px`);
    if (hit?.plate.thumbnail) enlarge(hit.cell);
  };

  const onPointerUp = (event: PointerEvent<HTMLElement>): void => {
    const held = press.current;
    if (held?.pointerId !== event.pointerId) return;
    const hit = sheet.cellAt(pointOf(event));
    if (held.brush && hit) events.onDraw(held.cell, hit.cell, held.brush);
    gesture.current.wasDrag = held.dragging;
    // A thumbnail's cells are too small to aim at: the piece stays selected for the enlarged slice.
    if (held.dragging && !hit?.plate.thumbnail) {
      dropped.current = hit?.cell;
      handling.onDrop(hit?.cell, gesture.current.touch);
    }
    release();
  };

  // A click, unlike a pointer event, is also what assistive technology sends.
  const onClick = ({ target }: MouseEvent<HTMLElement>): void => {
    const { touch, wasDrag } = gesture.current;
    gesture.current = { touch: false, wasDrag: false };
    if (wasDrag || !(target instanceof Element) || target.closest('button')) return;
    events.onCellClick(target.closest<HTMLElement>('[data-cell]')?.dataset.cell, { touch });
  };

  return {
    dragged,
    sketch,
    dropped,
    handlers: {
      onPointerDown,
      onPointerMove,
      onPointerUp,
      onClick,
      onPointerCancel: release,
      onPointerLeave: () => events.onHover(undefined),
      onContextMenu: (event) => event.preventDefault(),
      // The mouse gives no cell the focus, so that the arrow keys go on stepping through the game.
      onMouseDown: (event) => {
        event.preventDefault();
        if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      },
    },
  };
}
