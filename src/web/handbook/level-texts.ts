import type { Variant } from '../../rules/variant.ts';
import { defineTexts } from '../i18n/define-texts.ts';

const { useText } = defineTexts(
  'level-words',
  {
    'level-first': { level: 'level', levels: 'levels', Level: 'Level' },
    'level-last': { level: 'layer', levels: 'layers', Level: 'Layer' },
  },
  {
    'level-first': { level: 'Ebene', levels: 'Ebenen', Level: 'Ebene' },
    'level-last': { level: 'Ebene', levels: 'Ebenen', Level: 'Ebene' },
  },
);

/** Values for texts that the games share, since HDC calls its levels layers. */
export function useLevelWords({ notation }: Variant): Record<'level' | 'levels' | 'Level', string> {
  const t = useText();
  return {
    level: t(`${notation}.level`),
    levels: t(`${notation}.levels`),
    Level: t(`${notation}.Level`),
  };
}
