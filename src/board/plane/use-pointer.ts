import {
  type DOMAttributes,
  type MouseEvent,
  type PointerEvent,
  type RefObject,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import type { Point } from '../../diagram/stack-projection.ts';
import { focusedNear } from '../host/focus.ts';
import { brushOf } from '../model/brush.ts';
import type { ViewProps } from '../model/view-model.ts';
import type { Brush } from '../props.ts';
import type { Cursor } from '../state/use-cursor.ts';
import { type Aim, aimOf } from './aim.ts';
import { isOvertaken, type Shift } from './overtaken.ts';
import type { Surface } from './surface.ts';

/** A button or finger that is down. */
interface Press {
  readonly pointerId: number;
  readonly cell: string;
  readonly start: Point;
  /** Set when the press draws. */
  readonly brush: Brush | undefined;
  dragging: boolean;
}

/** What led up to a click. */
interface Gesture {
  readonly touch: boolean;
  readonly pointed?: Point;
  readonly time?: number;
  wasDrag: boolean;
}

export interface Pointing {
  readonly handlers: DOMAttributes<HTMLElement>;
  readonly holdsPiece: () => boolean;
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

/** Clicks, drags and right-button drawing. */
export function usePointer(
  { model, events, handling }: ViewProps,
  surface: Surface,
  { setDragged, moveTo }: Cursor,
  ghost: RefObject<HTMLElement | null>,
): Pointing {
  const press = useRef<Press>(undefined);
  const gesture = useRef<Gesture>({ touch: false, wasDrag: false });
  const dropped = useRef<string>(undefined);
  const [sketch, setSketch] = useState<Pointing['sketch']>();

  const shift = useRef<Shift>(undefined);
  const shown = useRef({ surface, attention: model.attention });
  useLayoutEffect(() => {
    const { attention } = model;
    if (attention !== shown.current.attention)
      shift.current = { time: performance.now(), before: shown.current.surface };
    shown.current = { surface, attention };
  });

  const aimAt = (point: Point, touch: boolean): Aim =>
    touch && handling.forgivesMisses
      ? aimOf(point, surface, model, handling.canDrag)
      : { cell: surface.cellAt(point)?.cell, unsure: false };
  // It would act on a slice that the user has not seen yet.
  const isLate = (point: Point, time: number): boolean =>
    shift.current !== undefined && isOvertaken(point, time, surface, shift.current);

  const release = (): void => {
    press.current = undefined;
    setDragged(undefined);
    setSketch(undefined);
    if (gesture.current.touch) events.onHover(undefined);
  };

  const onPointerDown = (event: PointerEvent<HTMLElement>): void => {
    if (!event.isPrimary) return;
    dropped.current = undefined;
    const start = pointOf(event);
    gesture.current = {
      touch: event.pointerType === 'touch',
      wasDrag: false,
      pointed: start,
      time: event.timeStamp,
    };
    const hit = surface.cellAt(start);
    const brush = event.button === 2 ? brushOf(event) : undefined;
    const { cell } = aimAt(start, gesture.current.touch);
    const isOnPiece = cell && !hit?.small && model.pieces.has(cell);
    const grabs = event.button === 0 && isOnPiece && !isLate(start, event.timeStamp);
    press.current =
      cell && (brush || grabs)
        ? { pointerId: event.pointerId, cell, start, brush, dragging: false }
        : undefined;
    if (press.current?.brush) event.currentTarget.setPointerCapture(event.pointerId);
  };

  const onPointerMove = (event: PointerEvent<HTMLElement>): void => {
    const point = pointOf(event);
    const hit = surface.cellAt(point);
    const held = press.current?.pointerId === event.pointerId ? press.current : undefined;
    if (held?.dragging || event.pointerType !== 'touch') events.onHover(hit?.cell);
    if (!held || event.buttons === 0) return;
    if (held.brush) {
      setSketch(hit && { from: held.cell, to: hit.cell, brush: held.brush });
      return;
    }
    const distance = Math.hypot(point.x - held.start.x, point.y - held.start.y);
    if (!held.dragging && distance > DRAG_DISTANCE[gesture.current.touch ? 'touch' : 'mouse']) {
      if (!handling.canDrag(held.cell)) {
        press.current = undefined;
        handling.onRefusedDrag();
        return;
      }
      held.dragging = true;
      event.currentTarget.setPointerCapture(event.pointerId);
      handling.onGrab(held.cell);
      setDragged(held.cell);
    }
    if (!held.dragging) return;
    ghost.current?.style.setProperty('translate', `${point.x}px ${point.y}px`);
    if (hit?.small) moveTo(hit.cell);
  };

  const onPointerUp = (event: PointerEvent<HTMLElement>): void => {
    const held = press.current;
    if (held?.pointerId !== event.pointerId) return;
    const hit = surface.cellAt(pointOf(event));
    if (held.brush && hit) events.onDraw(held.cell, hit.cell, held.brush);
    gesture.current.wasDrag = held.dragging;
    // A thumbnail's cells are too small to aim at: the piece stays selected for the enlarged slice.
    if (held.dragging && !hit?.small) {
      const { touch } = gesture.current;
      const { cell, unsure } = aimAt(pointOf(event), touch);
      dropped.current = cell;
      handling.onDrop(cell, { touch, unsure });
    }
    release();
  };

  // A click, unlike a pointer event, is also what assistive technology sends.
  const onClick = (event: MouseEvent<HTMLElement>): void => {
    const { target } = event;
    const { touch, wasDrag, pointed, time = 0 } = gesture.current;
    const wasLate = pointed && isLate(pointed, time);
    shift.current = undefined;
    gesture.current = { touch: false, wasDrag: false };
    if (wasDrag || wasLate || !(target instanceof Element) || target.closest('button')) return;
    // A press that wandered to another cell before it was let go is no click.
    if (pointed && !touch && surface.cellAt(pointed)?.cell !== surface.cellAt(pointOf(event))?.cell)
      return;
    const hit = pointed && surface.cellAt(pointed);
    const aim = pointed && aimAt(pointed, touch);
    const cell = aim?.cell ?? target.closest<HTMLElement>('[data-cell]')?.dataset.cell;
    if (hit?.small) moveTo(hit.cell);
    else events.onCellClick(cell, { touch, unsure: aim?.unsure });
  };

  return {
    sketch,
    dropped,
    holdsPiece: () => press.current !== undefined && handling.canDrag(press.current.cell),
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
        focusedNear(event.currentTarget)?.blur();
      },
    },
  };
}
