import type { Variant, VariantId } from '../rules/variant.ts';

const raumschach: Variant = {
  id: 'raumschach',
  name: 'Raumschach',
  size: 5,
  notation: 'level-first',
  darkParity: 0,
  mirror: ['rank', 'level'],
  roles: ['king', 'queen', 'rook', 'bishop', 'knight', 'unicorn', 'pawn'],
  pawnMoves: [
    [0, 1, 0],
    [0, 0, 1],
  ],
  pawnCaptures: [
    [-1, 1, 0],
    [1, 1, 0],
    [-1, 0, 1],
    [1, 0, 1],
    [0, 1, 1],
  ],
  doubleStepRank: undefined,
  promotionLevels: [0, 1],
  promotions: ['queen', 'rook', 'bishop', 'knight', 'unicorn'],
  castlings: [],
  harmlessArmies: [
    ['rook'],
    ['bishop'],
    ['knight'],
    ['unicorn'],
    ['unicorn', 'rook'],
    ['unicorn', 'bishop'],
    ['unicorn', 'knight'],
    ['unicorn', 'unicorn'],
  ],
  start:
    'rnknr/ppppp/5/5/5|buqub/ppppp/5/5/5|5/5/5/5/5|5/5/5/PPPPP/BUQUB|5/5/5/PPPPP/RNKNR w - - 0 1',
};

const raumschachClassic: Variant = {
  ...raumschach,
  id: 'raumschach-classic',
  name: 'Raumschach Classic',
  promotionLevels: [4],
  start:
    'rnknr/ppppp/5/5/5|ubqub/ppppp/5/5/5|5/5/5/5/5|5/5/5/PPPPP/BUQBU|5/5/5/PPPPP/RNKNR w - - 0 1',
};

const HDC_KING = { file: 4, rank: 0, level: 3 };
const HDC_PLACEMENT = ['4R3', '4N3', '4B3', '4D3', 'RNBQKBNR', '4B3', '4N3', '4R3']
  .map((backRank) => `${backRank.toLowerCase()}/pppppppp/8/8/8/8/PPPPPPPP/${backRank}`)
  .join('|');

const hdc: Variant = {
  id: 'hdc',
  name: 'HyperDimension Chess',
  size: 8,
  notation: 'level-last',
  darkParity: 1,
  mirror: ['rank'],
  roles: ['king', 'queen', 'duke', 'rook', 'bishop', 'knight', 'pawn'],
  pawnMoves: [[0, 1, 0]],
  pawnCaptures: [
    [-1, 1, 0],
    [1, 1, 0],
    [0, 1, -1],
    [0, 1, 1],
  ],
  doubleStepRank: 1,
  promotionLevels: [0, 1, 2, 3, 4, 5, 6, 7],
  promotions: ['queen', 'duke', 'rook', 'bishop', 'knight'],
  castlings: [
    { right: 'K', written: 'O-O', king: HDC_KING, rook: { ...HDC_KING, file: 7 } },
    { right: 'Q', written: 'O-O-O', king: HDC_KING, rook: { ...HDC_KING, file: 0 } },
    { right: 'L', written: 'O-Oz', king: HDC_KING, rook: { ...HDC_KING, level: 0 } },
    { right: 'U', written: 'O-O-Oz', king: HDC_KING, rook: { ...HDC_KING, level: 7 } },
  ],
  harmlessArmies: [['rook'], ['bishop'], ['knight'], ['duke']],
  start: `${HDC_PLACEMENT} w KQLUkqlu - 0 1`,
};

export const VARIANTS: Readonly<Record<VariantId, Variant>> = {
  raumschach,
  'raumschach-classic': raumschachClassic,
  hdc,
};

export const VARIANT_IDS = Object.keys(VARIANTS) as readonly VariantId[];
export const DEFAULT_VARIANT: VariantId = 'raumschach';

export function isVariantId(id: unknown): id is VariantId {
  return typeof id === 'string' && Object.hasOwn(VARIANTS, id);
}
