import * as z from 'zod';
import { OUTCOME_REASONS } from '../rules/outcome.ts';
import { SIDES } from '../rules/piece.ts';
import { VARIANT_IDS } from '../rules/variants.ts';
import { GAME_ID_PATTERN, TERMS } from './terms.ts';

// Zod compiles its checks with `new Function`, which the app's CSP forbids.
if ('document' in globalThis) z.config({ jitless: true });

export const gameIdSchema = z.string().regex(GAME_ID_PATTERN);
export const sideSchema = z.enum(SIDES);

/** Who a player is in a game. Sides come later, as they may be drawn when the joiner arrives. */
export const seatSchema = z.enum(['creator', 'joiner']);
export type Seat = z.infer<typeof seatSchema>;
export const SEATS = seatSchema.options;

export const offerSchema = z.enum(['draw', 'takeback', 'rematch']);
export type Offer = z.infer<typeof offerSchema>;

const timingSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('none') }),
  z.object({
    kind: z.literal('clock'),
    baseMs: z.int().min(TERMS.shortestBaseMs).max(TERMS.longestBaseMs),
    incrementMs: z.int().min(0).max(TERMS.longestIncrementMs),
  }),
  z.object({ kind: z.literal('days'), days: z.int().min(1).max(TERMS.mostDays) }),
]);
export type Timing = z.infer<typeof timingSchema>;

export const challengeSchema = z.object({
  variant: z.enum(VARIANT_IDS),
  /** The first position, if not the variant's start. */
  fen: z.string().optional(),
  timing: timingSchema,
  /** The creator's side. */
  side: z.enum([...SIDES, 'random']),
  /** Whether the lobby shows the game. Otherwise only its link leads to it. */
  listed: z.boolean(),
});
export type Challenge = z.infer<typeof challengeSchema>;

export const resultSchema = z.object({
  winner: sideSchema.optional(),
  reason: z.enum(OUTCOME_REASONS),
});
export type Result = z.infer<typeof resultSchema>;

/** `seq` counts from 1 in each game. `at` is game time: it stands still while no server runs. */
const stamped = z.object({ seq: z.int().min(1), at: z.number() });

export const eventSchema = z.discriminatedUnion('type', [
  stamped.extend({
    type: z.literal('created'),
    challenge: challengeSchema,
    name: z.string(),
    firstTurn: sideSchema,
    /** Unix time in milliseconds. */
    date: z.number(),
  }),
  stamped.extend({ type: z.literal('joined'), name: z.string(), creatorSide: sideSchema }),
  // A move carries the result that it causes, so that no crash can come between the two.
  stamped.extend({ type: z.literal('moved'), uci: z.string(), result: resultSchema.optional() }),
  stamped.extend({ type: z.literal('offered'), offer: offerSchema, side: sideSchema }),
  stamped.extend({ type: z.literal('declined'), offer: offerSchema, side: sideSchema }),
  stamped.extend({ type: z.literal('took-back'), plies: z.int().min(1).max(2) }),
  stamped.extend({ type: z.literal('ended'), result: resultSchema }),
  stamped.extend({ type: z.literal('rematched'), gameId: gameIdSchema }),
]);
export type GameEvent = z.infer<typeof eventSchema>;

type Unstamped<Event> = Event extends unknown ? Omit<Event, 'seq' | 'at'> : never;
export type EventBody = Unstamped<GameEvent>;
