import { writeUci } from '../../notation/write-move.ts';
import type { MoveCode } from '../../rules/move.ts';
import { legalMoves } from '../../rules/movegen.ts';
import type { Position } from '../../rules/position.ts';
import type { Stipulation } from '../problem/stipulation.ts';
import type { Mate } from '../types.ts';

// Each stipulation as it is defined, with no table, ordering or shortcut to share a bug with the solver.

type Goal = Stipulation['goal'];

export function after<Answer>(position: Position, move: MoveCode, question: () => Answer): Answer {
  position.make(move);
  const answer = question();
  position.unmake();
  return answer;
}

function hasEnded(position: Position, goal: Goal): boolean {
  return position.inCheck() === (goal !== 'stalemate') && legalMoves(position).length === 0;
}

/** In a reflexmate, whoever can mate must. */
export function movesUnder(position: Position, goal: Goal): MoveCode[] {
  const moves = legalMoves(position);
  if (goal !== 'reflexmate') return moves;
  const mates = moves.filter((move) => after(position, move, () => hasEnded(position, goal)));
  return mates.length > 0 ? mates : moves;
}

export function isSelfish(goal: Goal): boolean {
  return goal === 'selfmate' || goal === 'reflexmate';
}

/** Whether the side to move reaches the goal within `moves`, or in a selfmate is mated already. */
export function forces(position: Position, goal: Goal, moves: number): boolean {
  if (isSelfish(goal) && hasEnded(position, goal)) return true;
  return moves > 0 && movesUnder(position, goal).some((move) => isKey(position, move, goal, moves));
}

export function isKey(position: Position, key: MoveCode, goal: Goal, moves: number): boolean {
  return after(position, key, () => {
    const defences = movesUnder(position, goal);
    if (defences.length === 0) return !isSelfish(goal) && hasEnded(position, goal);
    return defences.every((defence) =>
      after(position, defence, () => forces(position, goal, moves - 1)),
    );
  });
}

export function shortestMate(position: Position, maxMoves: number): Mate {
  for (let mateIn = 1; mateIn <= maxMoves; mateIn++) {
    const keys = legalMoves(position).filter((move) => isKey(position, move, 'mate', mateIn));
    if (keys.length > 0)
      return { mateIn, keys: keys.map((key) => writeUci(position.variant, key)).sort() };
  }
  return { mateIn: null, keys: [] };
}

/** Every line of exactly `plies`, with its moves parted by spaces. */
export function helpedLines(position: Position, stipulation: Stipulation, plies: number): string[] {
  const { play, goal, beginnerEnds } = stipulation;
  if (plies === 1 && goal === 'selfmate')
    return legalMoves(position)
      .filter((move) => isKey(position, move, goal, 1))
      .map((move) => writeUci(position.variant, move));
  if (plies === 0) return goal !== 'selfmate' && hasEnded(position, goal) ? [''] : [];
  const rests = (): string[] => {
    if (play !== 'series' || plies <= (beginnerEnds ? 1 : 2))
      return helpedLines(position, stipulation, plies - 1);
    if (position.inCheck()) return [];
    position.pass();
    const lines = helpedLines(position, stipulation, plies - 1);
    position.unpass();
    return lines;
  };
  const lines: string[] = [];
  for (const move of legalMoves(position)) {
    for (const rest of after(position, move, rests))
      lines.push(`${writeUci(position.variant, move)} ${rest}`.trim());
  }
  return lines;
}
