import type { Texts } from '../board/host/words.ts';
import boardDe from '../board/texts/de.ts';
import boardEn from '../board/texts/en.ts';
import namesDe from '../board/texts/names/de.ts';
import namesEn from '../board/texts/names/en.ts';
import { Phrasebook, type TextTree } from '../board/texts/phrasebook.ts';
import de from './texts/de.ts';
import en from './texts/en.ts';

export interface ViewerTexts {
  readonly say: Phrasebook['say'];
  readonly board: Texts;
}

function textsIn(
  language: Texts['language'],
  own: TextTree,
  board: TextTree,
  names: TextTree,
): ViewerTexts {
  const [say, t, name] = [own, board, names].map((tree) => {
    const book = new Phrasebook(language, tree);
    return book.say.bind(book);
  });
  return { say, board: { language, t, name, error: ({ message }) => say('refused', { message }) } };
}

const TEXTS = { en: textsIn('en', en, boardEn, namesEn), de: textsIn('de', de, boardDe, namesDe) };

/** German on a German page, and otherwise English. */
export function textsFor(element: Element): ViewerTexts {
  const tag = element.closest('[lang]')?.getAttribute('lang') ?? document.documentElement.lang;
  return /^de\b/i.test(tag) ? TEXTS.de : TEXTS.en;
}
