import type { Board, Man, Replay } from './replay.ts';

/** A line in which the side that moves at `at` is said to achieve something. */
export interface Story {
  readonly line: Replay;
  readonly at: 0 | 1;
  /** The line in which things go otherwise. */
  readonly other: Replay;
}

export class FalseClaim extends Error {}

export function demand(truth: unknown, what: string): asserts truth {
  if (!truth) throw new FalseClaim(what);
}

/** The cells that "the rook" or "the rook on Aa1" can mean. */
function meant(board: Board, phrase: string): string[] {
  const [, role, cell] = /^the (\w+)(?: on (\S+))?$/.exec(phrase) ?? [];
  return [...board]
    .filter(([at, man]) => man.role === role && at === (cell ?? at))
    .map(([at]) => at);
}

/** Whether the phrase, said before the story's first move, can mean that man. */
export function names({ line, at }: Story, phrase: string, man: Man | undefined): boolean {
  const board = line.boards[at];
  return meant(board, phrase).some((cell) => board.get(cell)?.id === man?.id);
}

export function enemy({ line, at }: Story, phrase: string): string {
  const board = line.boards[at + 1];
  const cells = meant(board, phrase).filter(
    (cell) => board.get(cell)?.side !== line.moves[at].side,
  );
  demand(cells.length === 1, `"${phrase}" is not one piece`);
  return cells[0];
}

/** Returns the index of the last move named. */
export function follows({ line, at }: Story, moves: string): number {
  const [, first, later, last] = /^(\S+) and, (\d+) moves later, (\S+)$/.exec(moves) ?? [];
  if (first) {
    const end = at + 2 * Number(later);
    demand(line.moves[at].san === first && line.moves[end]?.san === last, 'not the line');
    return end;
  }
  const written = moves.split(', ');
  demand(
    written.every((san, index) => line.moves[at + index]?.san === san),
    'not the line',
  );
  return at + written.length - 1;
}

export function profits({ line, at, other }: Story): void {
  const { side } = line.moves[at];
  demand(line.profit(side) > 0, 'no material is won');
  demand(line.profit(side) > other.profit(side), 'the other line wins as much');
}
