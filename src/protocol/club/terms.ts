import { DAY_MS, MINUTE_MS, SECOND_MS } from '../terms.ts';

/** The bounds of accounts, tournaments and chat that app and server both apply. */
export const CLUB_TERMS = {
  shortestName: 2,
  longestName: 20,
  shortestPassword: 8,
  longestPassword: 200,
  titleLength: 60,
  mostRounds: 20,
  mostPlayers: { swiss: 200, 'round-robin': 30 },
  longestBreakMs: DAY_MS,
  shortestNoShowMs: SECOND_MS,
  longestNoShowMs: 60 * MINUTE_MS,
  chatLength: 300,
  welcomeLength: 2000,
  privacyLength: 30_000,
  reasonLength: 500,
  mostInvited: 500,
  invitationMs: 30 * DAY_MS,
  mostBlocks: 500,
  /** Of the admins' lists of accounts and acts. */
  adminPage: 50,
  archivePage: 30,
  gamesInOnePgn: 1000,
} as const;

/** Stands for the name of someone who has deleted their account, as it does in PGN. */
export const NO_NAME = '?';

/** The guest's secret, then any former ones. An account's token goes in `Authorization: Bearer`. */
export const GUEST_HEADER = 'triagonal-guest';
