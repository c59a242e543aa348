import { brushOf } from '../model/brush.ts';
import type { Handling, ViewEvents } from '../model/view-model.ts';
import type { CubeScene } from './scene/cube-scene.ts';

/** Targets that lie behind one another at a point of the canvas. */
export interface Choice {
  readonly cells: readonly string[];
  readonly x: number;
  readonly y: number;
  readonly touch: boolean;
}

export interface PointerEvents extends Omit<ViewEvents, 'onFocusLevel'> {
  readonly onChoice: (choice: Choice | undefined) => void;
  readonly handling: { readonly current: Handling };
}

/** Pixels that a pointer may stray and still click, not orbit. */
const CLICK_SLOP = { mouse: 5, touch: 10 };
const RIGHT_BUTTON = 2;

/** Turns what is not a camera gesture into clicks, drags, hovering and drawing, until `signal` aborts. */
export function watchPointer(
  canvas: HTMLCanvasElement,
  scene: CubeScene,
  events: PointerEvents,
  signal: AbortSignal,
): void {
  /** The press that may still become a click. */
  let press: PointerEvent | undefined;
  let drawingFrom: string | undefined;
  let hovered: string | undefined;
  /** The piece under the press, if it may be dragged. */
  let held: string | undefined;

  const isTouch = (event: PointerEvent): boolean => event.pointerType === 'touch';
  const cellsAt = (event: PointerEvent): string[] =>
    scene.pick(event.offsetX, event.offsetY, isTouch(event));

  function hover(cell: string | undefined): void {
    if (cell !== hovered) events.onHover(cell);
    hovered = cell;
  }

  function cancel(): void {
    if (drawingFrom) scene.sketch(undefined);
    if (held) scene.carry(undefined);
    scene.allowOrbit(true);
    press = drawingFrom = held = undefined;
  }

  function onDown(event: PointerEvent): void {
    events.onChoice(undefined);
    cancel();
    press = event.isPrimary && event.button === 0 ? event : undefined;
    const [cell] = press ? cellsAt(event) : [];
    held = cell && events.handling.current.canDrag(cell) ? cell : undefined;
    scene.allowOrbit(!held);
    if (held) canvas.setPointerCapture(event.pointerId);
    if (event.button === RIGHT_BUTTON) [drawingFrom] = cellsAt(event);
  }

  function onMove(event: PointerEvent): void {
    if (drawingFrom) {
      const [to] = cellsAt(event);
      scene.sketch(to ? { from: drawingFrom, to, kind: brushOf(event), weight: 0.7 } : undefined);
      hover(to);
    } else if (press) {
      const strayed = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
      if (strayed <= CLICK_SLOP[isTouch(event) ? 'touch' : 'mouse']) return;
      press = undefined;
      if (held) events.handling.current.onGrab(held);
    } else if (held) {
      scene.carry({ cell: held, x: event.offsetX, y: event.offsetY });
      hover(cellsAt(event)[0]);
    } else if (!isTouch(event)) {
      hover(event.buttons === 0 ? cellsAt(event)[0] : undefined);
    }
  }

  function onUp(event: PointerEvent): void {
    const cells = press || drawingFrom || held ? cellsAt(event) : [];
    const touch = isTouch(event);
    if (drawingFrom && cells[0]) events.onDraw(drawingFrom, cells[0], brushOf(event));
    else if (cells.length > 1)
      events.onChoice({ cells, x: event.offsetX, y: event.offsetY, touch });
    else if (press) events.onCellClick(cells[0], { touch });
    else if (held) events.handling.current.onDrop(cells[0], { touch });
    if (touch) hover(undefined);
    cancel();
  }

  // Before the camera's own listener, which must not turn the cube under a piece in hand.
  canvas.addEventListener('pointerdown', onDown, { signal, capture: true });
  canvas.addEventListener('pointermove', onMove, { signal });
  canvas.addEventListener('pointerup', onUp, { signal });
  canvas.addEventListener('pointercancel', cancel, { signal });
  canvas.addEventListener('pointerleave', () => hover(undefined), { signal });
  // A tap would end in a click on whatever it has just opened under the finger.
  canvas.addEventListener('touchend', (event) => event.cancelable && event.preventDefault(), {
    signal,
  });
}
