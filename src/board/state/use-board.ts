import { useEffect, useMemo, useState } from 'react';
import { findCell } from '../../notation/cells.ts';
import { useHost, useWords } from '../host/host.ts';
import { describePremove, describeSelection } from '../host/wording.ts';
import { NO_AIDS } from '../model/aids.ts';
import { isLarge } from '../model/cells.ts';
import { canMove, type Selection, type Situation, toneOf } from '../model/selection.ts';
import { targetsOf } from '../model/targets.ts';
import type {
  Handling,
  Line,
  Target,
  ViewEvents,
  ViewModel,
  ViewProps,
} from '../model/view-model.ts';
import type { BoardProps, Shape } from '../props.ts';
import { useByValue, useShallow } from './use-by-value.ts';
import { type Drawing, useDrawing } from './use-drawing.ts';
import { useLatest } from './use-latest.ts';
import { useOverlay } from './use-overlay.ts';
import { usePosition } from './use-position.ts';
import { type RecentMoves, useRecentMoves } from './use-recent-moves.ts';
import { type Dispatch, useSelection } from './use-selection.ts';

/** The board's controller: what its views and controls show, and what they can do. */
export interface BoardState extends ViewProps {
  readonly situation: Situation;
  readonly selection: Selection;
  readonly dispatch: Dispatch;
  readonly drawing: Drawing;
  readonly recent: RecentMoves;
  readonly targets: ReadonlyMap<string, Target>;
  /** Those of the model's lines that explain the hovered cell. */
  readonly explanation: readonly Line[];
  /** Draws the move that is about to be typed. */
  readonly showTyped: (shape: Shape | undefined) => void;
}

function movableOf({ placement, movable = 'none' }: BoardProps): Situation['movable'] {
  if (!placement) return movable;
  return placement.onMove || placement.onRemove ? 'free' : 'none';
}

function handlingOf(situation: Situation, dispatch: Dispatch, pen: boolean): Handling {
  return {
    forgivesMisses: !pen && situation.movable !== 'free',
    canDrag: (cell) => !pen && canMove(situation, cell),
    onGrab: (cell) => dispatch({ type: 'grab', cell }),
    onDrop: (cell, input) => dispatch({ type: 'drop', cell, ...input }),
    onDelete: (cell) => {
      if (situation.movable !== 'free') return;
      dispatch({ type: 'grab', cell });
      dispatch({ type: 'drop', cell: undefined });
    },
    onRefusedDrag: () => dispatch({ type: 'tug' }),
  };
}

export function useBoard(props: BoardProps): BoardState {
  const {
    orientation = 'white',
    premoves = false,
    confirmMoves: confirmAll,
    showTargetsOf,
  } = props;
  const { preferences, reducedMotion, announce } = useHost();
  const words = useWords();
  const position = usePosition(props.snapshot);
  const { snapshot } = position;
  const { variant, pieces } = snapshot;
  const recent = useRecentMoves(position, props);
  const { played, motions, attention } = recent;
  const aids = useByValue({
    ...preferences.aids,
    ...(props.aids === false ? NO_AIDS : props.aids),
  });
  const movable = movableOf(props);
  const locked = movable === 'none' ? props.locked : undefined;
  const previews = aids.previews && !props.placement;
  const { confirmTouch } = preferences;
  const situation = useMemo(
    () => ({ snapshot, movable, locked, premoves, previews, confirmTouch, confirmAll }),
    [snapshot, movable, locked, premoves, previews, confirmTouch, confirmAll],
  );
  const [selection, dispatch] = useSelection(situation, props, recent.onOwnMove);
  const drawing = useDrawing(snapshot, props);
  const [pointedAt, setPointedAt] = useState<string>();
  const [typed, showTyped] = useState<Shape>();
  const [wantedLevel, setFocusLevel] = useState<number>();

  // The variant may have changed under a cell that is still remembered.
  const ifOnBoard = (cell: string | undefined): string | undefined =>
    cell && findCell(variant, cell) !== undefined ? cell : undefined;
  const focusLevel =
    wantedLevel !== undefined && wantedLevel < variant.levels ? wantedLevel : undefined;
  const hovered = ifOnBoard(pointedAt);
  const selected = ifOnBoard(drawing.penStart ?? selection.selected);
  const inHand = movable === 'free' ? undefined : ifOnBoard(selection.selected);
  const origin = inHand ?? ifOnBoard(showTargetsOf);
  const tone = (inHand && toneOf(situation, inHand)) || 'move';
  const targets = useMemo(
    () => (origin ? targetsOf(snapshot, origin, tone, aids) : new Map<string, Target>()),
    [snapshot, origin, tone, aids],
  );

  const focus = useByValue((props.focus ?? []).filter(ifOnBoard));
  const given = useByValue({
    shapes: [...(props.shapes ?? []), ...drawing.shapes, ...(typed ? [typed] : [])],
    marks: (props.marks ?? []).filter(({ cell }) => ifOnBoard(cell)),
  });
  const overlay = useMemo(
    () => ({ snapshot, selection, targets, played, focus, ...given }),
    [snapshot, selection, targets, played, focus, given],
  );
  // A finger cannot hover, so the piece that it selects counts as pointed at.
  const pointing = { explained: hovered ?? selected, origin, viewer: orientation };
  const { marks, lines, explanation } = useOverlay(overlay, aids, pointing);

  const latest = useLatest({ props, drawing, selection, snapshot, targets, words, announce });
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
        dispatch({ type: 'click', cell, ...input });
      },
      onHover: setPointedAt,
      onFocusLevel: setFocusLevel,
      onDraw: (from, to, brush) => latest.current.drawing.draw(from, to, brush),
    }),
    [latest, dispatch],
  );
  const { pen } = drawing;
  const handling = useMemo(() => handlingOf(situation, dispatch, pen), [situation, dispatch, pen]);

  const { premove } = selection;
  useEffect(() => {
    const now = latest.current;
    if (inHand) now.announce(describeSelection(now.words, now.snapshot, inHand, now.targets));
    else if (premove) now.announce(describePremove(now.words, premove));
  }, [inHand, premove, latest]);

  const showsNeighbours = aids.neighbours && isLarge(variant);
  const model = useShallow<ViewModel>({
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
    attention,
    focus,
    showsNeighbours,
  });
  return {
    model,
    events,
    handling,
    situation,
    selection,
    dispatch,
    drawing,
    recent,
    targets,
    explanation,
    showTyped,
  };
}
