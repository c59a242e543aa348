import { MINUTE_MS, SECOND_MS } from '../../protocol/terms.ts';
import type { Rate } from './limiter.ts';

const HOUR_MS = 60 * MINUTE_MS;
const QUARTER_HOUR_MS = 15 * MINUTE_MS;

/** What one instance allows. docs/hosting/server.md lists these. */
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
  openChallengesPerAddress: 500,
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

/** For `platform.limiter`. A whole club may share one address. */
export const RATES = {
  /** Kept apart by address, so that a stranger's guesses do not lock the owner out. */
  guessesAtNameFromAddress: { most: 10, withinMs: QUARTER_HOUR_MS, shared: true },
  guessesAtName: { most: 100, withinMs: QUARTER_HOUR_MS, shared: true },
  guessesFromAddress: { most: 300, withinMs: QUARTER_HOUR_MS, shared: true },
  signUpsFromAddress: { most: 250, withinMs: HOUR_MS, shared: true },
  tournamentsFromAddress: { most: 30, withinMs: HOUR_MS, shared: true },
  reportsFromAddress: { most: 30, withinMs: HOUR_MS, shared: true },
  blocksFromAddress: { most: 100, withinMs: HOUR_MS, shared: true },
  chatLines: { most: 10, withinMs: 20 * SECOND_MS, shared: true, refusal: 'too-fast' },
} satisfies Record<string, Rate>;

export type RateName = keyof typeof RATES | 'requests' | 'newGames';

export function ratesUnder(limits: Limits): Record<RateName, Rate> {
  const { requestsPerMinute, newGameBurst, newGamesPerMinute } = limits;
  const withinMs = (newGameBurst / newGamesPerMinute) * MINUTE_MS;
  return {
    ...RATES,
    requests: { most: requestsPerMinute, withinMs: MINUTE_MS, refusal: 'too-fast' },
    newGames: { most: newGameBurst, withinMs, refusal: 'too-many-games' },
  };
}
