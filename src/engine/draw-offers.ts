import { BLACK, WHITE } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';

/** Enough to see the tactics, and quick on a phone. */
export const DRAW_OFFER_NODES = 60_000;

const CLEARLY_WORSE = 0.35;
const NO_BETTER = 0.53;
const OPENING_MOVES = 25;
const STALLED_PLIES = 30;
const FEW_OFFICERS = 4;

/** It takes a draw when it is worse, or when it is no better and the game has had its chance. */
export function wantsDraw(position: Position, winningChance: number): boolean {
  const isPlayedOut =
    position.moveNumber > OPENING_MOVES ||
    position.halfmoves >= STALLED_PLIES ||
    position.officerCount(WHITE) + position.officerCount(BLACK) <= FEW_OFFICERS;
  return winningChance <= (isPlayedOut ? NO_BETTER : CLEARLY_WORSE);
}
