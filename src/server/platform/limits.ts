import { MINUTE_MS, SECOND_MS } from '../../protocol/terms.ts';

/** What one instance allows. docs/hosting/hosting.md lists these. */
export const DEFAULT_LIMITS = {
  /** Enough for a challenge that carries the largest rule file. */
  messageBytes: 8192,
  messagesPerSecond: 20,
  messageBurst: 100,
  /** A client that leaves more than this unread is dropped, and catches up when it returns. */
  unreadBytes: 256 * 1024,
  connections: 25_000,
  /** The largest tournament, behind one router and with two tabs a player, must fit. */
  connectionsPerAddress: 500,
  topicsPerSocket: 20,
  requestsPerMinute: 600,
  newGamesPerMinute: 20,
  newGameBurst: 100,
  openChallenges: 10,
  watchedGames: 50,
  /** With this many in memory, new games are refused. */
  games: 12_000,
  /** Of games under a rule file, this many are in memory; others are read again when needed. */
  ruleFiles: 64,
  /** A game whose log reaches this length is aborted. */
  eventsPerGame: 10_000,
  /** A socket must say hello, and answer each ping, within this time. */
  silenceMs: 10 * SECOND_MS,
  claimAfterMs: MINUTE_MS,
  /** A game that is watched but in which nothing happens leaves memory after this time. */
  idleMs: MINUTE_MS,
};

export type Limits = Readonly<typeof DEFAULT_LIMITS>;
