import type { GameSoFar } from '../../../engine/types.ts';
import { Game } from '../../../game/game.ts';
import { Snapshot } from '../../../game/snapshot.ts';
import { parseVariant } from '../../../notation/variant-id.ts';

/** Up to here, other games pass through the same positions by chance, and must stay open to study. */
const SHARED_PLIES = 6;

/** Without the turn, since asking for the threat hands it over. */
const placementOf = (fen: string): string => fen.split(' ')[0];

function replayed({ variant, fen, moves = [] }: GameSoFar): { game: Game; placements: string[] } {
  const game = new Game(variant, { fen });
  const placements = [placementOf(game.fen())];
  for (const move of moves) {
    game.play(move);
    placements.push(placementOf(game.fen()));
  }
  return { game, placements };
}

function placementsOf(asked: GameSoFar): string[] {
  try {
    if (asked.moves?.length) return replayed(asked).placements;
    return [placementOf(Snapshot.fromFen(asked.variant, asked.fen).fen())];
  } catch {
    // Whoever was asked will say what is wrong with it.
    return [];
  }
}

/**
 * A test for what would help in a running game: its position, those a move before and after, and
 * lines that lead on from it. The usual start belongs to everyone.
 */
export function barredBy(running: GameSoFar): (asked: GameSoFar) => boolean {
  const { game, placements } = replayed(running);
  const played = placements.slice(1);
  if (played.length === 0) return () => false;
  const near = new Set(played.slice(-2));
  for (const move of game.legalMoves()) {
    game.play(move);
    near.add(placementOf(game.fen()));
    game.undo();
  }
  return (asked) => {
    if (parseVariant(asked.variant).key !== game.rules.key) return false;
    const line = placementsOf(asked);
    const leadsOn = played.length >= SHARED_PLIES && line.includes(played[played.length - 1]);
    return leadsOn || near.has(line[line.length - 1]);
  };
}
