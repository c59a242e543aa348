import { type Role, SIDES } from '../../../rules/piece.ts';
import { isBuiltIn, type Variant } from '../../../rules/variant.ts';
import { pieceValue } from '../../../variants/values.ts';
import { useLevelWords } from '../../shared/teaching/level-words.ts';
import { directionCount } from '../../shared/teaching/movement.ts';
import { type Article, isRole, type PageId } from '../../shared/teaching/pages.ts';
import { OUTLINES } from './articles/articles.ts';
import { endingTable, loneQueenValues } from './articles/ending-table.ts';
import { firstMoveValues } from './articles/first-move.ts';
import { useArticleText } from './articles/texts/en.ts';
import { type Content, FACTS, type LevelWords, type PieceFacts } from './content.ts';
import { generateArticle } from './generated/articles.ts';
import { generatePieceFacts } from './generated/pieces.ts';
import { usePieceText } from './pieces/texts/en.ts';
import { useText } from './texts/en.ts';
import { pageName, startingCellsInWords } from './wording.ts';

function entryOf(
  variant: Variant,
  role: Role,
): Exclude<Role, 'pawn'> | `${'climb' | 'march'}ingPawn` {
  if (role !== 'pawn') return role;
  return variant.pawnMoves.some(([, , level]) => level !== 0) ? 'climbingPawn' : 'marchingPawn';
}

/** A built-in rule set's pages are written by hand; those of any other are generated from its rules. */
export function useContent(): (variant: Variant, page: PageId) => Content {
  const t = useText();
  const articleText = useArticleText();
  const pieceText = usePieceText();
  const wordsBy = {
    'level-first': useLevelWords({ notation: 'level-first' }),
    'level-last': useLevelWords({ notation: 'level-last' }),
    flat: useLevelWords({ notation: 'flat' }),
  };

  function writtenFacts(variant: Variant, role: Role, words: LevelWords): PieceFacts {
    const values = { ...words, number: directionCount(variant, { side: 'white', role }) };
    const entry = entryOf(variant, role);
    const steps =
      entry === 'king' ||
      entry === 'knight' ||
      entry === 'climbingPawn' ||
      entry === 'marchingPawn';
    return {
      lead: pieceText(`${entry}.lead`, values),
      move: pieceText(`${entry}.move`, values),
      capture: pieceText(steps ? `${entry}.capture` : 'sliderCapture'),
      blocking: pieceText(steps ? `${entry}.blocking` : 'sliderBlocking'),
      colour: pieceText(`${entry}.colour`),
      directions: pieceText(`${entry}.directions`, values),
    };
  }

  function writtenArticle(
    variant: Variant,
    page: Article,
    words: LevelWords,
  ): Omit<Content, 'title'> {
    const { sections = [], table } = OUTLINES[variant.id][page] ?? {};
    const values = { ...words, ...loneQueenValues(variant), ...firstMoveValues(variant.id) };
    return {
      lead: articleText(`lead.${page}`, values),
      sections: sections.map((section) => ({
        title: articleText(`section.${section}.title`),
        body: articleText(`section.${section}.body`, values),
      })),
      table:
        table === 'endings'
          ? endingTable(variant, articleText)
          : table &&
            articleText(`table.${table}`, values)
              .split('\n')
              .map((line) => line.split('|')),
    };
  }

  return (variant, page) => {
    const words = wordsBy[variant.notation];
    const title = pageName(variant, page);
    if (!isRole(page))
      return {
        title,
        ...(isBuiltIn(variant) ? writtenArticle : generateArticle)(variant, page, words),
      };
    const facts = (isBuiltIn(variant) ? writtenFacts : generatePieceFacts)(variant, page, words);
    const starts = SIDES.map(
      (side) =>
        `${t(`common.side.${side}`)}: ${startingCellsInWords(variant, { side, role: page })}`,
    );
    const sections = [
      ...FACTS.map((fact) => ({ title: t(`fact.${fact}`), body: facts[fact] })),
      ...(isBuiltIn(variant) && page !== 'king' && page !== 'pawn'
        ? [{ title: t('fact.worth'), body: t('worth', { count: pieceValue(variant, page) }) }]
        : []),
      { title: t('fact.start'), body: starts.join('\n') },
    ];
    return { title, lead: facts.lead, sections };
  };
}
