import { CHARACTER_GAP } from '../../../engine/strength/characters.ts';
import { expectedScore, MIN_RATING } from '../../../engine/strength/scale.ts';
import { resolveVariant } from '../../../notation/rule-file/define.ts';
import { useRecords } from '../../kit/storage/records.ts';
import { gamesStore, type SavedGame } from '../saved-games/games-store.ts';
import { nearestOpponent, type Opponent, opponentOf } from './opponents.ts';

/** Until the first game that is not won, each win leads to the next character. */
const FIRST_STEP = 2 * CHARACTER_GAP;
const LEAST_STEP = 100;
const STEP_DECAY = 0.8;
/** A game given up sooner says nothing of its player. */
const FEWEST_PLIES = 6;

function isRated({ computer, outcome, fen, ply }: SavedGame): boolean {
  if (!computer || !outcome || fen !== undefined) return false;
  return ply >= FEWEST_PLIES || outcome.reason === 'checkmate';
}

/** Elo's updates over the finished games against the computer. Undefined before the first. */
export function estimateRating(games: readonly SavedGame[]): number | undefined {
  const rated = games.filter(isRated).sort((a, b) => a.updatedAt - b.updatedAt);
  let rating = MIN_RATING;
  let step = FIRST_STEP;
  for (const { variant, computer = {}, outcome } of rated) {
    const theirs = opponentOf(resolveVariant(variant), computer).rating;
    const lost = 'side' in computer && outcome?.winner === computer.side;
    const points = outcome?.winner ? Number(!lost) : 0.5;
    if (points < 1 || step < FIRST_STEP) step = Math.max(LEAST_STEP, step * STEP_DECAY);
    rating += step * (points - expectedScore(rating - theirs));
    // Someone who starts by beating a strong opponent need not climb up to it.
    if (step === FIRST_STEP) rating = Math.max(rating, theirs);
    rating = Math.max(rating, MIN_RATING - CHARACTER_GAP);
  }
  return rated.length > 0 ? Math.round(rating) : undefined;
}

export function suggestOpponent(games: readonly SavedGame[]): Opponent {
  return nearestOpponent(estimateRating(games) ?? MIN_RATING);
}

export function useSuggestedOpponent(): Opponent {
  return suggestOpponent(useRecords(gamesStore));
}
