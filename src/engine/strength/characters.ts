import type { Role } from '../../rules/piece.ts';
import { MIN_RATING } from './scale.ts';
import type { Style } from './styles.ts';

const CAST = [
  { id: 'pip', name: 'Pip', face: 'pawn', style: 'pawns' },
  { id: 'hopper', name: 'Hopper', face: 'knight', style: 'leaps' },
  { id: 'moss', name: 'Moss', face: 'rook', style: 'home' },
  { id: 'una', name: 'Una', face: 'unicorn', style: 'triagonals' },
  { id: 'bruno', name: 'Bruno', face: 'rook', style: 'trades' },
  { id: 'regina', name: 'Regina', face: 'queen', style: 'queen' },
  { id: 'skye', name: 'Skye', face: 'bishop', style: 'levels' },
  { id: 'blaze', name: 'Blaze', face: 'knight', style: 'checks' },
  { id: 'cora', name: 'Cora', face: 'duke', style: 'centre' },
  { id: 'archer', name: 'Archer', face: 'bishop', style: 'distance' },
  { id: 'vex', name: 'Vex', face: 'queen', style: 'threats' },
  { id: 'orion', name: 'Orion', face: 'king', style: 'hunt' },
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
