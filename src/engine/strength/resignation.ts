import { encodeRole, makePiece, type SideCode } from '../../rules/piece.ts';
import type { Position } from '../../rules/position.ts';
import { pieceValue } from '../../variants/values.ts';
import { winningChance } from '../score.ts';
import type { GameSoFar, Score, SearchRequest, SearchResult } from '../types.ts';

const HOPELESS = 0.04;
const EARLIEST_PLY = 30;
/** Whoever is this close to mate should have the pleasure of giving it. */
const NEAR_MATE = 1;
/** Quick, needs no network, and overlooks nothing. */
const JUDGE = { level: 5, seed: 0 };

/** The opponent must be able to see why, and may be a beginner. */
function isAQueenBehind({ variant, counts, turn }: Position): boolean {
  let deficit = 0;
  for (const role of variant.roles.filter((role) => role !== 'king')) {
    const count = (side: SideCode): number => counts[makePiece(side, encodeRole(role))];
    deficit += pieceValue(variant, role) * (count(turn ^ 1) - count(turn));
  }
  return deficit >= Math.max(...variant.promotions.map((role) => pieceValue(variant, role)));
}

/**
 * Whether the side to move should give up: its game is hopeless, and already was a move ago.
 * A game from a set position is played out, since it is usually there to be practised.
 */
export async function shouldResign(
  { variant, fen, moves = [] }: GameSoFar,
  position: Position,
  search: (request: SearchRequest) => Promise<SearchResult>,
): Promise<boolean> {
  const isSetUp = fen !== undefined && fen !== position.variant.start;
  if (isSetUp || moves.length < EARLIEST_PLY || !isAQueenBehind(position)) return false;
  const scoreAfter = async (played: readonly string[]): Promise<Score> =>
    (await search({ variant, moves: played, ...JUDGE })).lines[0]?.score ?? { cp: 0 };
  const now = await scoreAfter(moves);
  if (winningChance(variant, now) > HOPELESS) return false;
  if ('mate' in now && -now.mate <= NEAR_MATE) return false;
  // A mate that the opponent has not seen is no reason to give up.
  const before = await scoreAfter(moves.slice(0, -2));
  return !('mate' in before && 'mate' in now) && winningChance(variant, before) <= HOPELESS;
}
