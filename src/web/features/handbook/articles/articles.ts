import type { VariantId } from '../../../../rules/variant.ts';
import type { Article } from '../../../shared/teaching/pages.ts';
import type en from './texts/en.ts';

/** The texts that make up an article. */
export interface Outline {
  readonly sections: readonly (keyof typeof en.section)[];
  readonly table?: keyof typeof en.table;
}

type Outlines = Readonly<Partial<Record<Article, Outline>>>;

const DIFFERENCES: Outline = {
  sections: ['twoRaumschachs', 'hyperDimension'],
  table: 'differences',
};

const BOTH_RAUMSCHACHS: Outlines = {
  board: { sections: ['smallCube', 'lines', 'longMoves'], table: 'longMoves' },
  endings: { sections: ['wins', 'draws', 'noClaims'] },
  differences: DIFFERENCES,
};

export const OUTLINES: Readonly<Record<VariantId, Outlines>> = {
  raumschach: {
    ...BOTH_RAUMSCHACHS,
    setup: { sections: ['smallArmy', 'rulebookArmy', 'firstMove', 'firstMoveMethod'] },
    promotion: { sections: ['rulebookPromotion', 'unicornChoice', 'strandedPawn'] },
    material: { sections: ['queenWins', 'threePieces', 'smallDead', 'deadPawn'], table: 'endings' },
  },
  'raumschach-classic': {
    ...BOTH_RAUMSCHACHS,
    setup: { sections: ['smallArmy', 'classicArmy', 'firstMove', 'firstMoveMethod'] },
    promotion: { sections: ['classicPromotion', 'unicornChoice'] },
    material: { sections: ['queenWins', 'threePieces', 'smallDead'], table: 'endings' },
  },
  hdc: {
    board: { sections: ['largeCube', 'lines', 'shortMoves'], table: 'shortMoves' },
    setup: { sections: ['largeArmy', 'firstMove', 'firstMoveMethod'] },
    promotion: { sections: ['layerPromotion', 'dukeChoice'] },
    castling: { sections: ['castlingHow', 'castlingWhen'], table: 'castlings' },
    'en-passant': { sections: ['doubleStep', 'passant'] },
    endings: { sections: ['wins', 'draws', 'noClaims', 'borrowedDraws'] },
    material: { sections: ['queenDraws', 'queenAndRook', 'largeDead'], table: 'endings' },
    differences: DIFFERENCES,
  },
};
