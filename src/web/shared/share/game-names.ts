import type { Game } from '../../../game/game.ts';
import { gameTitle } from '../../../game/title.ts';

const LONGEST_FILE_STEM = 60;

/** A file name without its extension, safe on any system. */
export function fileStem(game: Game): string {
  const words = `${game.variant} ${gameTitle(game) ?? ''}`.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return [...words.join('-')].slice(0, LONGEST_FILE_STEM).join('');
}
