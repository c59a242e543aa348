import type { Game } from './game.ts';

/** A tag's value, unless it is one of PGN's ways to say "unknown". */
export function knownTag({ tags }: Game, name: string): string | undefined {
  const value = tags.get(name)?.trim();
  return value && !/^[?.-]+$/.test(value) ? value : undefined;
}

/** The players, or else the event. */
export function gameTitle(game: Game): string | undefined {
  const players = [knownTag(game, 'White'), knownTag(game, 'Black')];
  return players.some(Boolean)
    ? players.map((name) => name ?? '?').join(' – ')
    : knownTag(game, 'Event');
}
