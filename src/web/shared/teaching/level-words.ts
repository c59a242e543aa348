import type { Variant } from '../../../rules/variant.ts';
import { useText } from './texts/en.ts';

/** Values for texts that the games share, since HDC calls its levels layers. */
export function useLevelWords({
  notation,
}: Pick<Variant, 'notation'>): Record<'level' | 'levels' | 'Level', string> {
  const t = useText();
  const kind = notation === 'flat' ? 'level-first' : notation;
  return {
    level: t(`${kind}.level`),
    levels: t(`${kind}.levels`),
    Level: t(`${kind}.Level`),
  };
}
