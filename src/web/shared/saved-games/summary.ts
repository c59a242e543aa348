import type { SavedGame } from './games-store.ts';
import { opponentIn } from './saved-game.ts';
import { text } from './texts/en.ts';

/** The time control as players write it: `10+5`. */
export function describeControl({ time }: SavedGame): string | undefined {
  return time && `${time.control.baseMs / 60_000}+${time.control.incrementMs / 1000}`;
}

/** One line on a game: the opponent, the clock and the length. */
export function summarise(game: SavedGame): string {
  const { ply } = game;
  const computer = opponentIn(game);
  const opponent = computer
    ? text('versus.computer', { name: computer.name })
    : text('versus.friend');
  // Kept in one piece, so that a line never ends in a bare number.
  const length = text('moveCount', { count: Math.ceil(ply / 2) }).replace(' ', '\u00a0');
  return [opponent, describeControl(game), length].filter(Boolean).join(' · ');
}
