import { CHARACTER_GAP } from '../../../engine/strength/characters.ts';
import { expectedScore, MIN_RATING } from '../../../engine/strength/scale.ts';
import { useRecords } from '../../kit/storage/records.ts';
import { gamesStore, type SavedGame } from '../saved-games/games-store.ts';
import { nearestOpponent, type Opponent } from '../saved-games/opponents.ts';
import { homeSide, opponentIn } from '../saved-games/saved-game.ts';

/** Until the first game that is not won, each win leads to the next character. */
const FIRST_STEP = 2 * CHARACTER_GAP;
const LEAST_STEP = 100;
const STEP_DECAY = 0.8;
/** A game given up sooner says nothing of its player. */
const FEWEST_PLIES = 6;

/** The opponent's rating and the user's points, for a whole game against the computer. */
function resultOf(game: SavedGame): { theirs: number; points: number }[] {
  const { outcome, fen, ply } = game;
  if (!outcome || fen !== undefined) return [];
  if (ply < FEWEST_PLIES && outcome.reason !== 'checkmate') return [];
  const opponent = opponentIn(game);
  const points = outcome.winner ? Number(outcome.winner === homeSide(game)) : 0.5;
  return opponent ? [{ theirs: opponent.rating, points }] : [];
}

/** Elo's updates over the finished games against the computer. Undefined before the first. */
export function estimateRating(games: readonly SavedGame[]): number | undefined {
  const results = games.toSorted((a, b) => a.updatedAt - b.updatedAt).flatMap(resultOf);
  let rating = MIN_RATING;
  let step = FIRST_STEP;
  for (const { theirs, points } of results) {
    if (points < 1 || step < FIRST_STEP) step = Math.max(LEAST_STEP, step * STEP_DECAY);
    rating += step * (points - expectedScore(rating - theirs));
    // Someone who starts by beating a strong opponent need not climb up to it.
    rating = Math.max(rating, step === FIRST_STEP ? theirs : MIN_RATING - CHARACTER_GAP);
  }
  return results.length > 0 ? Math.round(rating) : undefined;
}

export function suggestOpponent(games: readonly SavedGame[]): Opponent {
  return nearestOpponent(estimateRating(games) ?? MIN_RATING);
}

export function useSuggestedOpponent(): Opponent {
  return suggestOpponent(useRecords(gamesStore));
}
