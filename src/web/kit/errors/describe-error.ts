import { displayCell, displayMove } from '../../../notation/cells.ts';
import { type ErrorDetails, TriagonalError } from '../../../notation/error.ts';
import type { TextValues } from '../i18n/define-texts.ts';
import { currentLanguage } from '../i18n/language.ts';
import { commonText } from '../i18n/texts/en.ts';
import { Explained } from './explained.ts';
import { errorText, hasErrorText } from './texts/en.ts';

/** How Chrome and Firefox, Safari, and Vite say that an `import()` has failed. */
const NOT_LOADED = /dynamically imported module|Importing a module script|Unable to preload/;

function valuesOf(details: ErrorDetails): TextValues {
  const { input, limit, cells, from, to, side, role, candidates } = details;
  const roleName = role && commonText(`role.${role}`);
  return {
    input,
    limit,
    cells: cells?.map(displayCell).join(', '),
    from: from && displayCell(from),
    to: to && displayCell(to),
    side: side && commonText(`side.${side}`),
    // German nouns keep their capital inside a sentence.
    role: details.pieceName ?? (currentLanguage() === 'de' ? roleName : roleName?.toLowerCase()),
    candidates: candidates?.map(displayMove).join(', '),
  };
}

/** Any error as a sentence in the user's language; a coded one is worded from its details. */
export function describeError(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  if (error instanceof Explained) return message;
  if (NOT_LOADED.test(message)) return errorText('notLoaded');
  if (!(error instanceof TriagonalError)) return errorText('unexpected', { message });
  const { code, details } = error;
  const key = [`${code}.${details.reason}`, `code.${code}`].find(hasErrorText);
  return key ? errorText(key, valuesOf(details)) : message;
}
