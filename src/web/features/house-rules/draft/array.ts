import { parseFen, writeFen } from '../../../../notation/fen.ts';
import { pieceLetter, pieceOfLetter } from '../../../../notation/letters.ts';
import { type Cell, cellAt, coordinatesOf, NO_CELL } from '../../../../rules/cell.ts';
import { nameOfCell } from '../../../../rules/cell-names.ts';
import type { Piece } from '../../../../rules/piece.ts';
import type { CastlingEntry } from '../../../../rules/rule-file.ts';
import { extent } from '../../../../rules/variant.ts';
import { type Draft, previewOf } from './draft.ts';

/** The starting array, by letters, which outlast a change of the pieces. Capitals are White's. */
export type Men = Map<Cell, string>;

export function isWhite(letter: string): boolean {
  return letter === letter.toUpperCase();
}

export function menOf(draft: Draft): Men {
  const variant = previewOf(draft);
  const { pieces } = parseFen(variant, draft.start);
  return new Map([...pieces].map(([cell, piece]) => [cell, pieceLetter(variant, piece)]));
}

/** The same cell as the other side sees it. */
export function imageOf({ board, mirror }: Draft, cell: Cell): Cell {
  const at = { ...coordinatesOf(cell) };
  for (const axis of mirror) at[axis] = extent(board, axis) - 1 - at[axis];
  return cellAt(at);
}

const CASTLINGS = [
  { right: 'K', written: 'O-O', axis: 'file', sign: 1 },
  { right: 'Q', written: 'O-O-O', axis: 'file', sign: -1 },
  { right: 'L', written: 'O-Oz', axis: 'level', sign: -1 },
  { right: 'U', written: 'O-O-Oz', axis: 'level', sign: 1 },
] as const;
const LEAST_CASTLING_DISTANCE = 2;

/** With the furthest rook beside, below or above White's king, if Black's stand the same way. */
export function possibleCastlings(draft: Draft, men: Men): CastlingEntry[] {
  const holds = (cell: Cell, letter: string): boolean =>
    men.get(cell) === letter && men.get(imageOf(draft, cell)) === letter.toLowerCase();
  const kingCell = [...men.keys()].find((cell) => holds(cell, 'K'));
  if (kingCell === undefined) return [];
  const king = coordinatesOf(kingCell);
  return CASTLINGS.flatMap(({ right, written, axis, sign }) => {
    const room = sign > 0 ? extent(draft.board, axis) - 1 - king[axis] : king[axis];
    for (let distance = room; distance >= LEAST_CASTLING_DISTANCE; distance--) {
      const rook = { ...king, [axis]: king[axis] + sign * distance };
      if (!holds(cellAt(rook), 'R')) continue;
      const [kingName, rookName] = [king, rook].map((at) => nameOfCell(draft.notation, at));
      return [{ right, written, king: kingName, rook: rookName }];
    }
    return [];
  });
}

/** The draft with this array. If it has castling, that follows the kings and rooks. */
export function withMen(draft: Draft, men: Men): Draft {
  const castling = draft.castling && possibleCastlings(draft, men);
  const variant = previewOf({ ...draft, castling, start: '' });
  const pieces = [...men].map(
    ([cell, letter]) => [cell, pieceOfLetter(variant, letter) as Piece] as const,
  );
  const start = writeFen({
    variant,
    pieces: new Map(pieces),
    turn: draft.start.split(' ')[1] === 'b' ? 'black' : 'white',
    castlingRights: 2 ** (2 * variant.castlings.length) - 1,
    enPassant: NO_CELL,
    halfmoves: 0,
    moveNumber: 1,
  });
  return { ...draft, castling, start };
}

/** A side has one king, so placing it moves it. */
function set(men: Men, cell: Cell, letter: string | undefined): void {
  if (letter?.toUpperCase() === 'K')
    for (const [at, other] of men) if (other === letter) men.delete(at);
  if (letter) men.set(cell, letter);
  else men.delete(cell);
}

/** Puts men on cells, or without a letter clears them. `isMirrored` does the same for the other side. */
export function place(
  draft: Draft,
  changes: readonly (readonly [Cell, string | undefined])[],
  isMirrored: boolean,
): Draft {
  const men = menOf(draft);
  for (const [cell, letter] of changes) {
    const other = letter && (isWhite(letter) ? letter.toLowerCase() : letter.toUpperCase());
    if (isMirrored) set(men, imageOf(draft, cell), other);
    set(men, cell, letter);
  }
  return withMen(draft, men);
}

export function move(draft: Draft, from: Cell, to: Cell, isMirrored: boolean): Draft {
  return place(
    draft,
    [
      [from, undefined],
      [to, menOf(draft).get(from)],
    ],
    isMirrored,
  );
}

/** Leaves the kings. */
export function clear(draft: Draft): Draft {
  return withMen(draft, new Map([...menOf(draft)].filter(([, letter]) => /k/i.test(letter))));
}

export function setCastling(draft: Draft, isOn: boolean): Draft {
  return withMen({ ...draft, castling: isOn ? [] : undefined }, menOf(draft));
}
