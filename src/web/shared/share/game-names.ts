import type { Game } from '../../../game/game.ts';
import { gameTitle, knownTag } from '../../../game/title.ts';
import { fileName, today } from '../../kit/ui/download.ts';

/** A file name without its extension. */
export function fileStem(game: Game): string {
  const date = knownTag(game, 'Date')?.slice(0, 10) ?? today();
  return fileName(game.variant, gameTitle(game), date);
}
