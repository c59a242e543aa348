import { Game } from '../../../../game/game.ts';
import type { VariantId } from '../../../../rules/variant.ts';
import { type Arrangement, arrange } from '../../../shared/teaching/arrangement.ts';
import type { Article } from '../../../shared/teaching/pages.ts';
import type { ExampleId } from './texts/en.ts';

/** A position to play. Moves are in coordinate form. */
export interface Example extends Arrangement {
  readonly id: ExampleId;
  /** Half-moves since the last capture or pawn move. */
  readonly quietPlies?: number;
  /** Already played when the example opens. */
  readonly leadIn?: string;
  /** What "Show me" plays. */
  readonly line: string;
}

type Examples = Readonly<Partial<Record<Article, readonly Example[]>>>;

const RAUMSCHACH_ENDINGS: Examples = {
  endings: [
    { id: 'checkmate', pieces: 'KCc3 QDa1 kEc3', line: 'Da1Dc3' },
    { id: 'stalemate', pieces: 'KCd4 QEc1 kEe5', line: 'Ec1Ec4' },
    {
      id: 'repetition',
      pieces: 'KAa1 RBa2 PAb2 rDe4 kEe5',
      leadIn: 'Ba2Ca2 De4Ce4 Ca2Ba2 Ce4De4',
      line: 'Ba2Ca2 De4Ce4 Ca2Ba2 Ce4De4',
    },
    { id: 'fiftyMoves', pieces: 'KAa1 RBa2 PAb2 rDe4 kEe5', quietPlies: 99, line: 'Ba2Ca2' },
    { id: 'deadPosition', pieces: 'KAa1 RBb3 qDb3 kEe5', line: 'Bb3Db3' },
  ],
  material: [
    { id: 'queenMates', pieces: 'KBc3 QDc3 kEc5', line: 'Bc3Cc4 Ec5Ed5 Dc3Dd4' },
    { id: 'rookFails', pieces: 'KCd4 REa1 kEe5 PAa2', line: 'Ea1Ee1 Ee5Ed5' },
  ],
};

const FOUR_ROOKS = { pieces: 'Ke1-IV Ra1-IV Rh1-IV Re1-I Re1-VIII ke8-IV', castling: 'KQLU' };
const HDC_KINGS = 'Ke1-IV ke8-IV';
const AFTER_DOUBLE_STEP = { turn: 'black', leadIn: 'd7-IVd5-IV' } as const;

export const EXAMPLES: Readonly<Record<VariantId, Examples>> = {
  raumschach: {
    promotion: [
      { id: 'promote', pieces: 'KAa1 PBc4 kEa5', line: 'Bc4Bc5q' },
      { id: 'promoteByCapture', pieces: 'KAa1 PAc4 rBc5 kEa5', line: 'Ac4Bc5q' },
      { id: 'tooHigh', pieces: 'KAa1 PBc4 pDe4 kEa5', line: 'Bc4Cc4' },
    ],
    ...RAUMSCHACH_ENDINGS,
  },
  'raumschach-classic': {
    promotion: [
      { id: 'promote', pieces: 'KAa1 PEc4 kBa5', line: 'Ec4Ec5q' },
      { id: 'promoteFromBelow', pieces: 'KAa1 PDc5 kBa5', line: 'Dc5Ec5q' },
      { id: 'promoteByCapture', pieces: 'KAa1 PDc4 rEc5 kBa5', line: 'Dc4Ec5q' },
    ],
    ...RAUMSCHACH_ENDINGS,
  },
  hdc: {
    promotion: [
      { id: 'promote', pieces: `${HDC_KINGS} Pb7-V`, line: 'b7-Vb8-Vq' },
      { id: 'promoteByCapture', pieces: `${HDC_KINGS} Pb7-V rb8-VI`, line: 'b7-Vb8-VIq' },
    ],
    castling: [
      { id: 'castleShort', ...FOUR_ROOKS, line: 'e1-IVg1-IV' },
      { id: 'castleLong', ...FOUR_ROOKS, line: 'e1-IVc1-IV' },
      { id: 'castleDown', ...FOUR_ROOKS, line: 'e1-IVe1-II' },
      { id: 'castleUp', ...FOUR_ROOKS, line: 'e1-IVe1-VI' },
      {
        id: 'castleBarred',
        pieces: `${HDC_KINGS} Re1-I Re1-VIII re8-III`,
        castling: 'LU',
        line: 'e1-IVe1-VI',
      },
    ],
    'en-passant': [
      { id: 'doubleStep', pieces: `${HDC_KINGS} Pd2-IV`, line: 'd2-IVd4-IV' },
      {
        id: 'passantBeside',
        pieces: `${HDC_KINGS} Pe5-IV pd7-IV`,
        ...AFTER_DOUBLE_STEP,
        line: 'e5-IVd6-IV',
      },
      {
        id: 'passantAbove',
        pieces: `${HDC_KINGS} Pd5-V pd7-IV`,
        ...AFTER_DOUBLE_STEP,
        line: 'd5-Vd6-IV',
      },
      {
        id: 'passantFourfold',
        pieces: `${HDC_KINGS} Pc5-IV Pe5-IV Pd5-V Pd5-III pd7-IV`,
        ...AFTER_DOUBLE_STEP,
        line: 'd5-IIId6-IV',
      },
    ],
    endings: [
      { id: 'checkmate', pieces: 'Kd4-VI Qa1-VII kd4-VIII', line: 'a1-VIId4-VII' },
      { id: 'stalemate', pieces: 'Kg7-VI Qf1-VIII kh8-VIII', line: 'f1-VIIIf7-VIII' },
      {
        id: 'repetition',
        pieces: `${HDC_KINGS} Ra2-IV rh7-IV`,
        leadIn: 'a2-IVa2-V h7-IVh7-V a2-Va2-IV h7-Vh7-IV',
        line: 'a2-IVa2-V h7-IVh7-V a2-Va2-IV h7-Vh7-IV',
      },
      { id: 'fiftyMoves', pieces: `${HDC_KINGS} Ra2-IV rh7-IV`, quietPlies: 99, line: 'a2-IVa2-V' },
      { id: 'deadPosition', pieces: `${HDC_KINGS} Rb3-III nb3-VI`, line: 'b3-IIIb3-VI' },
    ],
    material: [
      { id: 'queenFails', pieces: 'Kc3-III Qd1-IV ke5-V', line: 'd1-IVd4-IV e5-Ve5-VI' },
      { id: 'checkmate', pieces: 'Kd4-VI Qa1-VII kd4-VIII', line: 'a1-VIId4-VII' },
    ],
  },
};

/** The game of an example, with its lead-in played. */
export function openExample(variant: VariantId, example: Example): Game {
  const fields = arrange(variant, example).fen().split(' ').slice(0, 4);
  const { quietPlies = 0, leadIn } = example;
  const moveNumber = Math.ceil(quietPlies / 2) + 1;
  const game = new Game(variant, { fen: [...fields, quietPlies, moveNumber].join(' ') });
  for (const move of leadIn?.split(' ') ?? []) game.play(move);
  return game;
}
