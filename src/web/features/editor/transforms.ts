import { castlingAtHome } from '../../../game/men.ts';
import { cellCoordinates, cellName } from '../../../notation/cells.ts';
import type { Coordinates } from '../../../rules/cell.ts';
import { opposite, type Piece, type Side } from '../../../rules/piece.ts';
import { extent, type Variant } from '../../../rules/variant.ts';
import { type Change, parseTwin, writeTwin } from '../../../solver/problem/twins.ts';
import type { Draft } from './edits.ts';

export const AXES = ['file', 'rank', 'level'] as const;
export type Axis = (typeof AXES)[number];

/** What becomes of every cell, and of each side. */
export interface Transform {
  readonly cell?: (at: Coordinates, variant: Variant) => Coordinates;
  readonly side?: (side: Side) => Side;
}

export function shift(axis: Axis, step: 1 | -1): Transform {
  return { cell: (at) => ({ ...at, [axis]: at[axis] + step }) };
}

export function mirror(axis: Axis): Transform {
  return { cell: (at, variant) => ({ ...at, [axis]: extent(variant, axis) - 1 - at[axis] }) };
}

/** A quarter turn, clockwise on each level for `level`; a half turn where the box is oblong. */
export function rotate(axis: Axis): Transform {
  const [first, second] = AXES.filter((other) => other !== axis);
  return {
    cell(at, variant) {
      const [lastFirst, lastSecond] = [first, second].map((one) => extent(variant, one) - 1);
      return lastFirst === lastSecond
        ? { ...at, [first]: at[second], [second]: lastFirst - at[first] }
        : { ...at, [first]: lastFirst - at[first], [second]: lastSecond - at[second] };
    },
  };
}

export const SWAP_COLOURS: Transform = { side: opposite };

function cellsOf(change: Change): string[] {
  return change.kind === 'move' ? [change.cell, change.to] : [change.cell];
}

/** The twins go along. Undefined if a man, or a cell that a twin names, would leave the board. */
export function transformed({ snapshot, terms }: Draft, transform: Transform): Draft | undefined {
  const { variant } = snapshot;
  const { cell: image = (at) => at, side: sideOf = (side) => side } = transform;
  const twins = (terms?.twins ?? []).map((twin) => parseTwin(variant, twin));
  const imageOf = (cell: string): Coordinates => image(cellCoordinates(variant, cell), variant);
  const isOnBoard = (at: Coordinates): boolean =>
    AXES.every((axis) => at[axis] >= 0 && at[axis] < extent(variant, axis));
  const cells = [...snapshot.pieces.keys(), ...twins.flat().flatMap(cellsOf)];
  if (!cells.map(imageOf).every(isOnBoard)) return undefined;

  const cellOf = (cell: string): string => cellName(variant, imageOf(cell));
  const pieceOf = ({ side, role }: Piece): Piece => ({ side: sideOf(side), role });
  const changeOf = (change: Change): Change => {
    const cell = cellOf(change.cell);
    if (change.kind === 'move') return { ...change, cell, to: cellOf(change.to) };
    return change.kind === 'remove'
      ? { ...change, cell }
      : { ...change, cell, piece: pieceOf(change.piece) };
  };
  const moved = snapshot.with({
    pieces: [...snapshot.pieces].map(([cell, piece]) => [cellOf(cell), pieceOf(piece)]),
    turn: sideOf(snapshot.turn),
  });
  return {
    snapshot: moved.with({ castling: castlingAtHome(moved, snapshot.castling) }),
    terms: terms && {
      ...terms,
      twins: twins.map((changes) => writeTwin(variant, changes.map(changeOf))),
    },
  };
}
