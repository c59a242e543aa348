import { sliceName as nameSlice } from '../../../board/host/wording.ts';
import { type Texts, wordsFor } from '../../../board/host/words.ts';
import type { Axis } from '../../../board/props.ts';
import type { Variant } from '../../../rules/variant.ts';
import { describeError } from '../../kit/errors/describe-error.ts';
import { currentLanguage } from '../../kit/i18n/language.ts';
import { commonText } from '../../kit/i18n/texts/en.ts';
import { boardText } from './texts.ts';

/** The app's texts as the board takes them. */
export function boardTexts(language = currentLanguage()): Texts {
  return { language, t: boardText, name: commonText, error: (error) => describeError(error) };
}

export function sliceName(variant: Variant, axis: Axis, index: number): string {
  return nameSlice(wordsFor(boardTexts(), variant), axis, index);
}
