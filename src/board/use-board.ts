import { useEffect, useMemo, useState } from 'react';
import { findCell } from '../notation/cells.ts';
import { useReducedMotion } from '../web/kit/appearance/appearance.ts';
import { announce } from '../web/kit/ui/announce.tsx';
import type { Preferences } from '../web/shared/board/preferences-store.ts';
import { aidMarks, NO_AIDS } from './model/aids.ts';
import { motionsBetween } from './model/motions.ts';
import { composeLines, composeMarks, hoverLines } from './model/overlay.ts';
import { type Selection, type Situation, toneOf } from './model/selection.ts';
import { targetsOf } from './model/targets.ts';
import type { Aids, BoardProps, Shape } from './props.ts';
import { type Drawing, useDrawing } from './use-drawing.ts';
import { useLatest } from './use-latest.ts';
import { usePosition } from './use-position.ts';
import { type Dispatch, useSelection } from './use-selection.ts';
import type { Line, Target, ViewEvents, ViewModel } from './view-model.ts';
import { describePremove, describeSelection } from './wording.ts';

/** The board's controller: what its views and controls show, and what they can do. */
export interface BoardState {
  readonly model: ViewModel;
  readonly events: ViewEvents;
  readonly situation: Situation;
  readonly selection: Selection;
  readonly dispatch: Dispatch;
  readonly drawing: Drawing;
  readonly aids: Aids;
  readonly targets: ReadonlyMap<string, Target>;
  /** Those of the model's lines that explain the hovered cell. */
  readonly explanation: readonly Line[];
  /** Draws the move that is about to be typed. */
  readonly showTyped: (shape: Shape | undefined) => void;
}

/** Plain data by value, so that a caller's inline array or object does not redraw the board. */
function useByValue<T>(value: T): T {
  const text = JSON.stringify(value);
  return useMemo(() => JSON.parse(text), [text]);
}

function movableOf({ placement, movable = 'none' }: BoardProps): Situation['movable'] {
  if (!placement) return movable;
  return placement.onMove || placement.onRemove ? 'free' : 'none';
}

export function useBoard(props: BoardProps, preferences: Preferences): BoardState {
  const { orientation = 'white', premoves = false, showTargetsOf } = props;
  const { snapshot, before } = usePosition(props.snapshot, props.lastMove);
  const { variant, pieces } = snapshot;
  const aids = useByValue(props.aids === false ? NO_AIDS : { ...preferences.aids, ...props.aids });
  const movable = movableOf(props);
  const previews = aids.previews && !props.placement;
  const { confirmTouch } = preferences;
  const situation = useMemo(
    () => ({ snapshot, movable, premoves, previews, confirmTouch }),
    [snapshot, movable, premoves, previews, confirmTouch],
  );
  const [selection, dispatch] = useSelection(situation, props);
  const drawing = useDrawing(snapshot, props);
  const [pointedAt, setPointedAt] = useState<string>();
  const [typed, showTyped] = useState<Shape>();
  const [focusLevel, setFocusLevel] = useState<number>();
  const reducedMotion = useReducedMotion();

  // The variant may have changed under a cell that is still remembered.
  const ifOnBoard = (cell: string | undefined): string | undefined =>
    cell && findCell(variant, cell) !== undefined ? cell : undefined;
  const hovered = ifOnBoard(pointedAt);
  const selected = ifOnBoard(drawing.penStart ?? selection.selected);
  const inHand = movable === 'free' ? undefined : ifOnBoard(selection.selected);
  const origin = inHand ?? ifOnBoard(showTargetsOf);
  const tone = (inHand && toneOf(situation, inHand)) || 'move';
  const targets = useMemo(
    () => (origin ? targetsOf(snapshot, origin, tone, aids) : new Map<string, Target>()),
    [snapshot, origin, tone, aids],
  );

  const given = useByValue({
    lastMove: props.lastMove && { from: props.lastMove.from, to: props.lastMove.to },
    shapes: [...(props.shapes ?? []), ...drawing.shapes, ...(typed ? [typed] : [])],
    marks: props.marks ?? [],
  });
  const standingMarks = useMemo(() => aidMarks(snapshot, aids), [snapshot, aids]);
  const [marks, standingLines] = useMemo(() => {
    const overlay = { snapshot, selection, targets, ...given };
    return [composeMarks(standingMarks, overlay), composeLines(overlay)] as const;
  }, [standingMarks, snapshot, selection, targets, given]);

  // A finger cannot hover, so the piece that it selects counts as pointed at.
  const explained = hovered ?? selected;
  const explanation = useMemo(
    () =>
      explained
        ? hoverLines(snapshot, explained, marks.get(explained), {
            aids,
            origin,
            viewer: orientation,
          })
        : [],
    [snapshot, explained, marks, aids, origin, orientation],
  );
  const lines = useMemo(
    () => (explanation.length > 0 ? [...standingLines, ...explanation] : standingLines),
    [standingLines, explanation],
  );
  const motions = useMemo(
    () => (before && !reducedMotion ? motionsBetween(before, snapshot) : []),
    [before, snapshot, reducedMotion],
  );

  const latest = useLatest({ props, drawing, selection, snapshot, targets });
  const events = useMemo<ViewEvents>(
    () => ({
      onCellClick: (cell, input) => {
        const now = latest.current;
        if (now.drawing.pen) return now.drawing.penClick(cell);
        const piece = cell ? now.snapshot.pieces.get(cell) : undefined;
        if (cell && now.props.onCellClick?.(cell, piece) === true) return;
        const { selected: held, premove } = now.selection;
        if (cell && !piece && !held && !premove) now.drawing.clear();
        // A finger points at an empty cell by tapping it.
        if (input?.touch) setPointedAt(piece || held ? undefined : cell);
        dispatch({ type: 'click', cell, touch: input?.touch });
      },
      onHover: setPointedAt,
      onFocusLevel: setFocusLevel,
      onDraw: (from, to, brush) => latest.current.drawing.draw(from, to, brush),
    }),
    [latest, dispatch],
  );

  const { premove } = selection;
  useEffect(() => {
    const now = latest.current;
    if (inHand) announce(describeSelection(now.snapshot, inHand, now.targets));
    else if (premove) announce(describePremove(premove));
  }, [inHand, premove, latest]);

  const model = useMemo(
    () => ({
      variant,
      orientation,
      pieces,
      marks,
      lines,
      selected,
      hovered,
      focusLevel: focusLevel !== undefined && focusLevel < variant.size ? focusLevel : undefined,
      motions,
      reducedMotion,
    }),
    [
      variant,
      orientation,
      pieces,
      marks,
      lines,
      selected,
      hovered,
      focusLevel,
      motions,
      reducedMotion,
    ],
  );
  return {
    model,
    events,
    situation,
    selection,
    dispatch,
    drawing,
    aids,
    targets,
    explanation,
    showTyped,
  };
}
