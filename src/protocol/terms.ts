export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const DAY_MS = 24 * 60 * MINUTE_MS;

/** The bounds that app and server both apply. */
export const TERMS = {
  nameLength: 30,
  shortestBaseMs: SECOND_MS,
  longestBaseMs: 180 * MINUTE_MS,
  longestIncrementMs: 180 * SECOND_MS,
  mostDays: 14,
  /** A move is credited its network delay up to this, and up to this share of the clock's time. */
  mostLagMs: 500,
  mostLagShare: 1 / 300,
  formerGuests: 8,
  /** For each player, until the position changes. */
  offersPerPosition: 4,
  /** A game on a clock is aborted if either first move takes longer. */
  firstMoveMs: 10 * MINUTE_MS,
  /** A challenge on a clock leaves the lobby soon, since its creator will not wait for long. */
  lobbyClockChallengeMs: 30 * MINUTE_MS,
  /** It stays while they are connected, up to this. */
  attendedChallengeMs: 180 * MINUTE_MS,
  challengeMs: 14 * DAY_MS,
} as const;

/** 192 random bits in base64url. */
export const SECRET_PATTERN = /^[\w-]{32}$/;
/** 96 random bits in base64url. */
export const GAME_ID_PATTERN = /^[\w-]{16}$/;

// Filler letters and the blank of Braille show nothing either.
const INVISIBLE = /^[\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\s\u2800]*$/u;

/**
 * Without control characters, line breaks, spaces of no width, or marks that reorder the text
 * around a name. A name of which nothing would show is empty.
 */
export function cleanName(name: string): string {
  const clean = name
    .replace(/[\p{Bidi_Control}\p{Cs}\u200b\u2060\ufeff]/gu, '')
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim();
  return INVISIBLE.test(clean) ? '' : clean;
}
