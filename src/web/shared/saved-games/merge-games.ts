import { canonical, ranked } from '../../kit/storage/merging.ts';
import type { SavedGame } from './games-store.ts';

function continues(game: SavedGame, other: SavedGame, plies = other.ply): boolean {
  if (
    other.outcome &&
    (game.ply !== other.ply || canonical(game.outcome) !== canonical(other.outcome))
  )
    return false;
  // What a finished game had taken back can no longer be redone.
  const line = game.outcome ? game.moves.slice(0, game.ply) : game.moves;
  return other.moves.slice(0, plies).every((move, ply) => move === line[ply]);
}

/** Two windows on one game each ask the computer, and its two answers are nobody's work. */
function pliesOfPlayer({ computer, fen, ply, outcome }: SavedGame): number {
  const blackBegins = fen?.split(' ')[1] === 'b';
  const lastMover = (ply % 2 === 1) === blackBegins ? 'black' : 'white';
  return ply > 0 && !outcome && computer?.side === lastMover ? ply - 1 : ply;
}

/** The copy that continues the other, or nothing if they have parted. */
export function mergeGames(mine: SavedGame, theirs: SavedGame): SavedGame | undefined {
  const [later, earlier] = ranked(mine, theirs, ({ updatedAt }) => updatedAt);
  // Raised, so that a window which shows the other copy follows.
  const overtaking = { ...earlier, updatedAt: later.updatedAt + 1 };
  if (continues(later, earlier)) return later;
  if (continues(earlier, later)) return overtaking;
  if (continues(later, earlier, pliesOfPlayer(earlier))) return later;
  return continues(earlier, later, pliesOfPlayer(later)) ? overtaking : undefined;
}
