import { winningChance } from '../score.ts';
import type { GameSoFar, Score, SearchRequest, SearchResult } from '../types.ts';

/** About what is left to a side that is more than a queen behind. */
const HOPELESS = 0.04;
const EARLIEST_PLY = 20;
/** Whoever is this close to mate should have the pleasure of giving it. */
const NEAR_MATE = 1;
/** Quick, needs no network, and overlooks nothing. */
const JUDGE = { level: 5, seed: 0 };

/**
 * Whether the side to move should give up: its game is hopeless, and already was a move ago.
 * A game from a set position is played out, since it is usually there to be practised.
 */
export async function shouldResign(
  { variant, fen, moves = [] }: GameSoFar,
  search: (request: SearchRequest) => Promise<SearchResult>,
): Promise<boolean> {
  if (fen !== undefined || moves.length < EARLIEST_PLY) return false;
  const scoreAfter = async (played: readonly string[]): Promise<Score> =>
    (await search({ variant, moves: played, ...JUDGE })).lines[0]?.score ?? { cp: 0 };
  const now = await scoreAfter(moves);
  if (winningChance(variant, now) > HOPELESS) return false;
  if ('mate' in now && -now.mate <= NEAR_MATE) return false;
  // A mate that the opponent has not seen is no reason to give up.
  const before = await scoreAfter(moves.slice(0, -2));
  return !('mate' in before && 'mate' in now) && winningChance(variant, before) <= HOPELESS;
}
