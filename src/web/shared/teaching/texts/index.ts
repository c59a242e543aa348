import type { Variant } from '../../../../rules/variant.ts';
import { defineTexts } from '../../../kit/i18n/define-texts.ts';

const { useText } = defineTexts('level-words', {
  en: () => import('./en.ts'),
  de: () => import('./de.ts'),
});

/** Values for texts that the games share, since HDC calls its levels layers. */
export function useLevelWords({
  notation,
}: Pick<Variant, 'notation'>): Record<'level' | 'levels' | 'Level', string> {
  const t = useText();
  return {
    level: t(`${notation}.level`),
    levels: t(`${notation}.levels`),
    Level: t(`${notation}.Level`),
  };
}
