import { formatScore } from '../../../engine/score.ts';
import type { Score } from '../../../engine/types.ts';
import { currentLanguage } from '../../kit/i18n/language.ts';

/** A score with the decimal sign of the language on screen. */
export function scoreText(score: Score): string {
  return formatScore(score).replace('.', currentLanguage() === 'de' ? ',' : '.');
}
