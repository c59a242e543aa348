import type { Role } from '../../rules/piece.ts';
import { MIN_RATING } from './scale.ts';
import type { Style } from './styles.ts';

const CAST = [
  { id: 'pip', name: 'Pip', face: 'pawn', style: 'centre', styleCost: 0 },
  { id: 'hopper', name: 'Hopper', face: 'knight', style: 'leaps', styleCost: 50 },
  { id: 'moss', name: 'Moss', face: 'rook', style: 'home', styleCost: -20 },
  { id: 'una', name: 'Una', face: 'unicorn', style: 'triagonals', styleCost: 80 },
  { id: 'bruno', name: 'Bruno', face: 'rook', style: 'trades', styleCost: 20 },
  { id: 'regina', name: 'Regina', face: 'queen', style: 'queen', styleCost: 120 },
  { id: 'skye', name: 'Skye', face: 'bishop', style: 'levels', styleCost: 150 },
  { id: 'blaze', name: 'Blaze', face: 'knight', style: 'checks', styleCost: 100 },
  { id: 'cora', name: 'Cora', face: 'duke', style: 'pawns', styleCost: 30 },
  { id: 'archer', name: 'Archer', face: 'bishop', style: 'distance', styleCost: 110 },
  { id: 'vex', name: 'Vex', face: 'queen', style: 'threats', styleCost: 90 },
  { id: 'orion', name: 'Orion', face: 'king', style: 'hunt', styleCost: 100 },
] as const;

export type CharacterId = (typeof CAST)[number]['id'];

/** A computer opponent: a rating, and a kind of move that it is fond of. */
export interface Character {
  readonly id: CharacterId;
  readonly name: string;
  readonly rating: number;
  /** The piece that its portrait is drawn from. */
  readonly face: Role;
  readonly style: Style;
  /** @internal The rating points that its style costs, which it gets back as a stronger search. */
  readonly styleCost: number;
}

/** The stronger of two neighbours scores about 75%. */
export const CHARACTER_GAP = 190;

/** Weakest first. */
export const CHARACTERS: readonly Character[] = CAST.map((character, index) => ({
  ...character,
  rating: MIN_RATING + index * CHARACTER_GAP,
}));

export function findCharacter(id: string | undefined): Character | undefined {
  return CHARACTERS.find((character) => character.id === id);
}
