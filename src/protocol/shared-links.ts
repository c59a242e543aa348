/**
 * A chat program never sees an address's fragment. So a game is shared as `game/ID`, a page of the
 * server's that describes it and leads to its screen, and a tournament likewise.
 */
export const SHARED_SCREENS = { tournament: '/online/tournaments/', game: '/online/' } as const;
export type SharedKind = keyof typeof SHARED_SCREENS;
