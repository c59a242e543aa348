import {
  CHARACTER_GAP,
  CHARACTERS,
  type Character,
  findCharacter,
} from '../../../engine/strength/characters.ts';
import { ratingOfLevel } from '../../../engine/strength/ladder.ts';
import { MAX_RATING } from '../../../engine/strength/scale.ts';
import type { Strength } from '../../../engine/types.ts';
import type { Variant } from '../../../rules/variant.ts';

/** A character, or the engine at some rating. */
export interface Opponent {
  readonly name: string;
  readonly rating: number;
  readonly character?: Character;
  /** As a game stores it and a search takes it. */
  readonly strength: Strength;
}

const ENGINE_NAME = 'Triagonal';

function characterOpponent(character: Character): Opponent {
  const { id, name, rating } = character;
  return { name, rating, character, strength: { character: id } };
}

function engineAt(rating: number): Opponent {
  return { name: `${ENGINE_NAME} ${rating}`, rating, strength: { rating } };
}

function ladder(): Opponent[] {
  const opponents = CHARACTERS.map(characterOpponent);
  const strongest = opponents[opponents.length - 1].rating;
  for (let rating = strongest + CHARACTER_GAP; rating < MAX_RATING - 100; rating += CHARACTER_GAP)
    opponents.push(engineAt(rating));
  return [...opponents, engineAt(MAX_RATING)];
}

/** The characters, weakest first, and then the engine in steps of the same size. */
export const OPPONENTS: readonly Opponent[] = ladder();

export function opponentOf(variant: Variant, strength: Strength): Opponent {
  const { rating, level } = strength;
  const character = findCharacter(strength.character);
  if (character) return characterOpponent(character);
  if (level === undefined) return engineAt(rating ?? MAX_RATING);
  const name = `${ENGINE_NAME} ${level}`;
  return { name, rating: ratingOfLevel(variant, level), strength: { level } };
}

export function nearestOpponent(rating: number): Opponent {
  const distance = (opponent: Opponent): number => Math.abs(opponent.rating - rating);
  return OPPONENTS.reduce((best, next) => (distance(next) < distance(best) ? next : best));
}
