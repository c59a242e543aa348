import type { Game } from './game.ts';

/** What a study calls the game, in the tag that Lichess uses for it. */
export const CHAPTER_NAME = 'ChapterName';

/** A tag's value, unless it is one of PGN's ways to say "unknown". */
export function knownTag({ tags }: Game, name: string): string | undefined {
  const value = tags.get(name)?.trim();
  return value && !/^[?.-]+$/.test(value) ? value : undefined;
}

/** Its name as a chapter, or else the players, or else the event. */
export function gameTitle(game: Game): string | undefined {
  const players = [knownTag(game, 'White'), knownTag(game, 'Black')];
  return (
    knownTag(game, CHAPTER_NAME) ??
    (players.some(Boolean)
      ? players.map((name) => name ?? '?').join(' – ')
      : knownTag(game, 'Event'))
  );
}
