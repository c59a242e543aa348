import type { Move } from '../../../game/move.ts';
import { Snapshot } from '../../../game/snapshot.ts';
import { playLine } from '../../../solver/problem/line.ts';
import { diagramOf, type Problem } from '../../../solver/problem/problem.ts';
import { huntedSide, parseStipulation } from '../../../solver/problem/stipulation.ts';

/** A line of play, of which the first `ply` moves are on the board. */
export interface Place {
  readonly line: readonly string[];
  readonly ply: number;
}

export const DIAGRAM: Place = { line: [], ply: 0 };

export function endOf(line: readonly string[]): Place {
  return { line, ply: line.length };
}

export function playedMoves({ line, ply }: Place): string[] {
  return line.slice(0, ply);
}

export function boardAt(
  part: Problem,
  place: Place,
  seriesMoves?: number,
): { readonly snapshot: Snapshot; readonly lastMove: Move | undefined } {
  const { position, moves } = playLine(part, playedMoves(place), seriesMoves);
  return { snapshot: new Snapshot(position.toSetup()), lastMove: moves.at(-1) };
}

/** The cells of the diagram's men, for the board to open on. The king that is hunted comes first. */
export function cellsOfMen(part: Problem): string[] {
  const diagram = diagramOf(part);
  const hunted = huntedSide(parseStipulation(part.stipulation), diagram.turn);
  return [...new Set([diagram.king(hunted) ?? [], ...diagram.pieces.keys()].flat())];
}
