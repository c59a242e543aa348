// Conditional moves. A line starts with the opponent's move and ends with one's own.

export type Line = readonly string[];

/** In all of a plan's lines. That many fit one socket message. */
export const MOST_PLANNED_MOVES = 600;

export function startsWith(line: Line, moves: Line): boolean {
  return moves.length <= line.length && moves.every((move, index) => move === line[index]);
}

/** What is left of the lines that the game has followed. */
export function linesAfter(lines: readonly Line[], played: Line): Line[] {
  return lines
    .filter((line) => line.length > played.length && startsWith(line, played))
    .map((line) => line.slice(played.length));
}

/** Whether two lines answer one move in two ways. */
export function contradict(a: Line, b: Line): boolean {
  const parting = a.findIndex((move, index) => move !== b[index]);
  return parting < b.length && parting % 2 === 1;
}
