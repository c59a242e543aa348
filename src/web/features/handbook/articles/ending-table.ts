import type { Variant } from '../../../../rules/variant.ts';
import { loneQueenOf, percentWon, solvedEndings } from '../../../../variants/endings.ts';
import type { Translate } from '../../../kit/i18n/define-texts.ts';
import type en from './texts/en.ts';

export function loneQueenValues(variant: Variant): Record<string, number> {
  const queen = loneQueenOf(variant);
  return queen ? { percentWon: percentWon(queen), longestMate: queen.longest } : {};
}

/** What `npm run endings` has found: a heading, then the armies that can win, the surest first. */
export function endingTable(variant: Variant, t: Translate<typeof en>): string[][] {
  const rows = solvedEndings(variant)
    .filter(({ won }) => won > 0)
    .sort((one, other) => other.won / other.legal - one.won / one.legal)
    .map((figures) => [
      t(`army.${figures.army as keyof typeof en.army}`),
      t('percent', { percent: percentWon(figures) }),
      String(figures.longest),
    ]);
  return [t('table.endings').split('|'), ...rows];
}
