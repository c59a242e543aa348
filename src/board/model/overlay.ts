import type { Snapshot } from '../../game/snapshot.ts';
import { findCell } from '../../notation/cells.ts';
import type { Side } from '../../rules/piece.ts';
import type { Aids, Brush, CellPair, Mark, Shape } from '../props.ts';
import { attackerLines, checkedKing, type MarkEntry } from './aids.ts';
import type { PlayedMove } from './played.ts';
import type { Selection } from './selection.ts';
import type { CellMarks, Line, Target, Wash } from './view-model.ts';

/** Everything that is drawn over the position. */
export interface Overlay {
  readonly snapshot: Snapshot;
  readonly selection: Selection;
  readonly targets: ReadonlyMap<string, Target>;
  /** The last move, after one that a premove has overtaken. */
  readonly played: readonly PlayedMove[];
  readonly shapes: readonly Shape[];
  readonly marks: readonly Mark[];
  readonly focus: readonly string[];
}

const DEFAULT_BRUSH: Brush = 'green';

function washed(pair: CellPair | undefined, wash: Wash): MarkEntry[] {
  return pair ? [pair.from, pair.to].map((cell) => [cell, { wash }]) : [];
}

function blamedCells({ refusal }: Selection): readonly string[] {
  return (typeof refusal === 'object' && refusal.details.cells) || [];
}

/** Later marks win over earlier ones of the same kind. */
export function composeMarks(
  aidMarks: readonly MarkEntry[],
  { snapshot, selection, targets, played, shapes, marks, focus }: Overlay,
): Map<string, CellMarks> {
  const king = checkedKing(snapshot);
  const entries: MarkEntry[] = [
    ...aidMarks,
    ...played.flatMap((move) => washed(move, 'last-move')),
    ...played.map(({ to, captured }): MarkEntry => [to, { captured }]),
    ...(king ? [[king, { wash: 'check' }] as const] : []),
    ...marks.map(({ cell, kind }): MarkEntry => [cell, { wash: kind }]),
    ...washed(selection.premove, 'premove'),
    ...washed(selection.pending ?? selection.promoting, 'pending'),
    ...blamedCells(selection).map((cell): MarkEntry => [cell, { wash: 'error' }]),
    ...[...targets].map(([cell, target]): MarkEntry => [cell, { target }]),
    // A piece that matters, is in hand or can be taken comes forward.
    ...[...focus, selection.selected ?? [], ...targets.keys()]
      .flat()
      .filter((cell) => (snapshot.pieces.get(cell)?.role ?? 'king') !== 'king')
      .map((cell): MarkEntry => [cell, { emphasis: 'prominent' }]),
    ...shapes
      .filter(({ from, to = from }) => from === to)
      .map(({ from, brush = DEFAULT_BRUSH }): MarkEntry => [from, { circle: brush }]),
  ];
  const composed = new Map<string, CellMarks>();
  for (const [cell, added] of entries) {
    const earlier = composed.get(cell);
    composed.set(cell, earlier ? { ...earlier, ...added } : added);
  }
  return composed;
}

function lineOf(pair: CellPair | undefined, kind: Line['kind'], weight: number): Line[] {
  return pair ? [{ from: pair.from, to: pair.to, kind, weight }] : [];
}

/** The check that a refused move would have walked into, or left standing. */
function refusalLines({ snapshot, selection }: Overlay): Line[] {
  const { refusal } = selection;
  if (typeof refusal !== 'object' || refusal.details.reason !== 'king-in-check') return [];
  const { role, to, cells = [] } = refusal.details;
  const king = role === 'king' ? to : snapshot.king(snapshot.turn);
  return king ? cells.flatMap((from) => lineOf({ from, to: king }, 'attack', 0.6)) : [];
}

/** Leaves out lines with an end off the board, as a caller's may have while the variant changes. */
export function composeLines(overlay: Overlay): Line[] {
  const { snapshot, selection, played, shapes } = overlay;
  const king = checkedKing(snapshot);
  return [
    ...played.flatMap((move) => lineOf(move, 'last-move', 0.6)),
    ...(king
      ? snapshot.checkers().flatMap((from) => lineOf({ from, to: king }, 'check', 0.7))
      : []),
    ...lineOf(selection.premove, 'premove', 0.7),
    ...lineOf(selection.pending ?? selection.promoting, 'pending', 0.7),
    ...refusalLines(overlay),
    ...shapes.flatMap(({ from, to = from, brush = DEFAULT_BRUSH, weight = 1 }) =>
      lineOf({ from, to }, brush, weight),
    ),
  ].filter(
    ({ from, to }) =>
      from !== to && [from, to].every((cell) => findCell(snapshot.variant, cell) !== undefined),
  );
}

/**
 * The path to the target pointed at, and who bears on the cell. A mark that says "covered"
 * explains itself without the aid.
 */
export function hoverLines(
  snapshot: Snapshot,
  cell: string,
  marks: CellMarks | undefined,
  { aids, origin, viewer }: { aids: Aids; origin: string | undefined; viewer: Side },
): Line[] {
  const escapingKing = marks?.escape?.kind === 'covered' ? snapshot.king(snapshot.turn) : undefined;
  const mover = marks?.target ? origin : escapingKing;
  const path = marks?.target && origin ? lineOf({ from: origin, to: cell }, 'path', 0.45) : [];
  if (!aids.attackers && !marks?.target?.covered && !escapingKing) return path;
  const side = snapshot.pieces.get(mover ?? cell)?.side ?? viewer;
  const lines = attackerLines(snapshot, cell, side, mover);
  return [...path, ...lines.filter(({ kind }) => aids.attackers || kind === 'attack')];
}

/** Adds a shape, recolours it, or erases it if it is drawn again as it was. */
export function toggleShape(
  shapes: readonly Shape[],
  from: string,
  to: string,
  brush: Brush = DEFAULT_BRUSH,
): Shape[] {
  const earlier = shapes.find((shape) => shape.from === from && (shape.to ?? from) === to);
  const others = shapes.filter((shape) => shape !== earlier);
  if (earlier && (earlier.brush ?? DEFAULT_BRUSH) === brush) return others;
  return [...others, from === to ? { from, brush } : { from, to, brush }];
}
