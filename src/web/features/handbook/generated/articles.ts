import { Snapshot } from '../../../../game/snapshot.ts';
import { axisNames, displayCell, displayMove, writeCell } from '../../../../notation/cells.ts';
import { type Cell, cellAt } from '../../../../rules/cell.ts';
import { SIDES, WHITE } from '../../../../rules/piece.ts';
import { tablesOf } from '../../../../rules/tables.ts';
import { isDark, type Variant } from '../../../../rules/variant.ts';
import { pieceValue } from '../../../../variants/values.ts';
import { currentLanguage } from '../../../kit/i18n/language.ts';
import { commonText } from '../../../kit/i18n/texts/en.ts';
import { roleName } from '../../../shared/rule-sets/piece-name.ts';
import { listInWords } from '../../../shared/rule-sets/step-words.ts';
import type { Article } from '../../../shared/teaching/pages.ts';
import { articleText } from '../articles/texts/en.ts';
import type { Content, LevelWords, Section } from '../content.ts';
import { doubleStepInWords } from './pieces.ts';
import { text } from './texts/en.ts';

type Generate = (variant: Variant, words: LevelWords) => Omit<Content, 'title'>;

const CORNER = { file: 0, rank: 0, level: 0 };

/** One that holds for every rule set, or with `body` its title over other words. */
function written(
  id:
    | 'smallCube'
    | 'lines'
    | 'longMoves'
    | 'classicPromotion'
    | 'unicornChoice'
    | 'castlingHow'
    | 'castlingWhen'
    | 'doubleStep'
    | 'passant'
    | 'wins'
    | 'draws'
    | 'noClaims'
    | 'smallDead',
  body = articleText(`section.${id}.body`),
): Section {
  return { title: articleText(`section.${id}.title`), body };
}

function shown(variant: Variant, cell: Cell): string {
  return displayCell(writeCell(variant, cell));
}

const board: Generate = (variant, words) => {
  const span = (axis: 'file' | 'rank' | 'level'): string => {
    const names = axisNames(variant, axis);
    return [...new Set([names[0], names.at(-1)])].join('–');
  };
  const isFlat = variant.levels === 1;
  const cells = text(isFlat ? 'board.flatCells' : 'board.cells', {
    ...words,
    number: variant.files * variant.ranks * variant.levels,
    files: span('file'),
    ranks: span('rank'),
    names: span('level'),
    corner: shown(variant, cellAt(CORNER)),
    shade: text(isDark(variant, CORNER) ? 'board.dark' : 'board.light'),
  });
  const moves = Snapshot.fromFen(variant).legalMoves();
  const { san } = moves.find(({ piece }) => piece !== 'pawn') ?? moves[0];
  const writing = text(`board.${variant.notation === 'flat' ? 'level-last' : variant.notation}`, {
    example: displayMove(san),
  });
  return {
    lead: text('board.lead', {
      name: variant.name,
      size: [variant.files, variant.ranks, variant.levels].join(' × '),
    }),
    sections: [
      written('smallCube', cells),
      ...(isFlat ? [] : [written('lines')]),
      written('longMoves', writing),
    ],
  };
};

const setup: Generate = (variant) => ({
  lead: text('setupLead', { side: commonText(`side.${Snapshot.fromFen(variant).turn}`) }),
  sections: [],
});

const promotion: Generate = (variant, words) => {
  if (variant.promotionLevels.length === 0) return { lead: text('promotion.never'), sections: [] };
  const names = axisNames(variant, 'level');
  const [white, black] = SIDES.map((side) => {
    const isTurned = side === 'black' && variant.mirror.includes('level');
    const levels = variant.promotionLevels.map((level) =>
      isTurned ? variant.levels - 1 - level : level,
    );
    return listInWords(
      levels.sort().map((level) => names[level]),
      'disjunction',
    );
  });
  const pieces = listInWords(
    variant.promotions.map((role) => roleName(variant, role)),
    'disjunction',
  );
  return {
    lead: articleText('lead.promotion'),
    sections: [
      written(
        'classicPromotion',
        text('promotion.where', { ...words, rank: variant.ranks, white, black }),
      ),
      written('unicornChoice', text('promotion.choice', { pieces })),
    ],
  };
};

const castling: Generate = (variant) => ({
  lead: text('castling.lead'),
  sections: [written('castlingHow', text('castling.how')), written('castlingWhen')],
  table: [
    [text('castling.written'), commonText('role.king'), roleName(variant, 'rook')],
    ...tablesOf(variant)
      .castlings.filter(({ side }) => side === WHITE)
      .map(({ written: name, king, kingTo, rook, rookTo }) => [
        name,
        `${shown(variant, king)} → ${shown(variant, kingTo)}`,
        `${shown(variant, rook)} → ${shown(variant, rookTo)}`,
      ]),
  ],
});

const enPassant: Generate = (variant) => ({
  lead: text('passant.lead'),
  sections: [
    written('doubleStep', doubleStepInWords(variant, variant.doubleStepRank ?? 0)),
    written('passant', text('passant.capture')),
  ],
});

const endings: Generate = () => ({
  lead: articleText('lead.endings'),
  sections: [
    written('wins'),
    written('draws'),
    written('noClaims'),
    written('smallDead', text('dead')),
  ],
});

const material: Generate = (variant) => ({
  lead: text('values.lead'),
  sections: [],
  table: [
    [text('values.piece'), text('values.pawns')],
    ...variant.roles
      .filter((role) => role !== 'king')
      .sort((a, b) => pieceValue(variant, b) - pieceValue(variant, a))
      .map((role) => [
        `${roleName(variant, role)} (${variant.pieces[role].letter})`,
        pieceValue(variant, role).toLocaleString(currentLanguage()),
      ]),
  ],
});

const ARTICLES: Partial<Record<Article, Generate>> = {
  board,
  setup,
  promotion,
  castling,
  'en-passant': enPassant,
  endings,
  material,
};

export function generateArticle(
  variant: Variant,
  page: Article,
  words: LevelWords,
): Omit<Content, 'title'> {
  return (ARTICLES[page] ?? board)(variant, words);
}
