import * as z from 'zod/mini';
import { OUTCOME_REASONS } from '../rules/outcome.ts';
import { SIDES } from '../rules/piece.ts';
import type { RuleFile } from '../rules/rule-file.ts';
import { VARIANT_IDS } from '../variants/built-in.ts';
import { between, upTo } from './schema.ts';
import { GAME_ID_PATTERN, TERMS } from './terms.ts';

export const gameIdSchema = z.string().check(z.regex(GAME_ID_PATTERN));
export const variantIdSchema = z.enum(VARIANT_IDS);
export const sideSchema = z.enum(SIDES);

/** Who a player is in a game. Sides come later, as they may be drawn when the joiner arrives. */
export const SEATS = ['creator', 'joiner'] as const;
export const seatSchema = z.enum(SEATS);
export type Seat = z.infer<typeof seatSchema>;

export const OFFERS = ['draw', 'takeback', 'rematch'] as const;
export const offerSchema = z.enum(OFFERS);
export type Offer = z.infer<typeof offerSchema>;

const timingSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('none') }),
  z.object({
    kind: z.literal('clock'),
    baseMs: between(TERMS.shortestBaseMs, TERMS.longestBaseMs),
    incrementMs: between(0, TERMS.longestIncrementMs),
  }),
  z.object({ kind: z.literal('days'), days: between(1, TERMS.mostDays) }),
]);
export type Timing = z.infer<typeof timingSchema>;

export const challengeSchema = z.object({
  /** A built-in id, or the JSON of a rule file, which the server checks. */
  variant: z.union([variantIdSchema, z.custom<RuleFile>((value) => value instanceof Object)]),
  /** The first position, if not the variant's start. */
  fen: z.optional(z.string()),
  timing: timingSchema,
  /** The creator's side. */
  side: z.enum([...SIDES, 'random']),
  /** Whether the lobby shows the game. Otherwise only its link leads to it. */
  listed: z.boolean(),
  rated: z.optional(z.boolean()),
  /** Whether the board may show threats and the like. If absent: unless the game is rated. */
  aids: z.optional(z.boolean()),
  /** The name of the one account that may accept. */
  invitee: z.optional(upTo(TERMS.nameLength)),
  /** Only the server sets this. */
  tournament: z.optional(
    z.object({
      id: z.string(),
      name: z.string(),
      round: z.int(),
      firstMoveMs: z.optional(z.int()),
    }),
  ),
});
export type Challenge = z.infer<typeof challengeSchema>;

/** What the server vouches for beside a player's name. A plain guest has no badge. */
export const badgeSchema = z.object({
  account: z.optional(z.boolean()),
  bot: z.optional(z.boolean()),
  rating: z.optional(z.number()),
});
export type Badge = z.infer<typeof badgeSchema>;

export const resultSchema = z.object({
  winner: z.optional(sideSchema),
  reason: z.enum(OUTCOME_REASONS),
  /** Why a game was aborted, if not by a player's wish or by waiting too long. */
  cause: z.optional(z.enum(['declined', 'no-show', 'ruling'])),
  /** What its tournament counts after a no-show or a ruling. If absent, nobody scores. */
  awarded: z.optional(z.enum([...SIDES, 'draw'])),
});
export type Result = z.infer<typeof resultSchema>;

/** `seq` counts from 1 in each game. `at` is game time: it stands still while no server runs. */
const stamped = z.object({ seq: z.int().check(z.gte(1)), at: z.number() });

export const eventSchema = z.discriminatedUnion('type', [
  z.extend(stamped, {
    type: z.literal('created'),
    challenge: challengeSchema,
    name: z.string(),
    badge: z.optional(badgeSchema),
    firstTurn: sideSchema,
    /** Unix time in milliseconds. */
    date: z.number(),
  }),
  z.extend(stamped, {
    type: z.literal('joined'),
    name: z.string(),
    badge: z.optional(badgeSchema),
    creatorSide: sideSchema,
  }),
  // A move carries the result that it causes, so that no crash can come between the two.
  z.extend(stamped, {
    type: z.literal('moved'),
    uci: z.string(),
    /** Network delay, which the mover's clock is not charged. */
    lagMs: z.optional(z.number()),
    result: z.optional(resultSchema),
  }),
  z.extend(stamped, { type: z.literal('offered'), offer: offerSchema, side: sideSchema }),
  z.extend(stamped, { type: z.literal('declined'), offer: offerSchema, side: sideSchema }),
  z.extend(stamped, { type: z.literal('took-back'), plies: between(1, 2) }),
  z.extend(stamped, { type: z.literal('ended'), result: resultSchema }),
  z.extend(stamped, { type: z.literal('rematched'), gameId: gameIdSchema }),
]);
export type GameEvent = z.infer<typeof eventSchema>;

type Unstamped<Event> = Event extends unknown ? Omit<Event, 'seq' | 'at'> : never;
export type EventBody = Unstamped<GameEvent>;
