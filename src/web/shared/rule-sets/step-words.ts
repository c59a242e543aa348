import type { Step } from '../../../rules/cell.ts';
import { currentLanguage } from '../../kit/i18n/language.ts';
import { text } from './texts/en.ts';

export function listInWords(
  items: readonly string[],
  type: 'conjunction' | 'disjunction' = 'conjunction',
): string {
  const language = currentLanguage();
  // British English puts no comma before the last item.
  return new Intl.ListFormat(language === 'en' ? 'en-GB' : language, { type }).format(items);
}

/** A white pawn's step, such as "ahead and up". */
export function stepInWords([file, rank, level]: Step): string {
  const words = [
    rank !== 0 && text('ahead'),
    level !== 0 && text(level > 0 ? 'up' : 'down'),
    file !== 0 && text(file > 0 ? 'right' : 'left'),
  ];
  return listInWords(words.filter((word) => word !== false));
}
