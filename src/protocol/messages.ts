import * as z from 'zod/mini';
import type { Change } from './changes.ts';
import type { ClubRequest } from './club/messages.ts';
import {
  challengeSchema,
  eventSchema,
  gameIdSchema,
  offerSchema,
  seatSchema,
  variantIdSchema,
} from './events.ts';
import { REFUSALS, type RefusalCode } from './refusal.ts';
import { between, count, line, plain, upTo } from './schema.ts';
import { summarySchema } from './summary.ts';
import { SECRET_PATTERN, TERMS } from './terms.ts';

const nameSchema = line(TERMS.nameLength, 1);
const secretSchema = z.string().check(z.regex(SECRET_PATTERN));

const actionSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('join'), name: nameSchema }),
  z.object({ kind: z.literal('move'), uci: upTo(24) }),
  z.object({ kind: z.enum(['offer', 'accept', 'decline']), offer: offerSchema }),
  z.object({ kind: z.enum(['resign', 'abort', 'claim-win', 'claim-draw']) }),
]);
export type Action = z.infer<typeof actionSchema>;

export const helloSchema = z.object({
  type: z.literal('hello'),
  version: z.int(),
  secret: secretSchema,
  /** Of guests whose seats the client holds too. */
  formerSecrets: z.optional(z.array(secretSchema).check(z.maxLength(TERMS.formerGuests))),
  /** Of an account's session, or of its bot. */
  token: z.optional(z.string()),
  bot: z.optional(z.boolean()),
});
export type Hello = z.infer<typeof helloSchema>;

export const gameRequestSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('create'),
    challenge: z.omit(challengeSchema, { tournament: true }),
    name: nameSchema,
  }),
  z.object({
    type: z.literal('watch'),
    gameId: gameIdSchema,
    after: count,
    /** The game is not before the player's eyes, so they are sent notifications of it. */
    background: z.optional(z.boolean()),
  }),
  z.object({
    type: z.literal('pair'),
    variant: variantIdSchema,
    days: between(1, TERMS.mostDays),
    rated: z.optional(z.boolean()),
    name: nameSchema,
  }),
  z.object({ type: z.literal('unwatch'), gameId: z.optional(gameIdSchema) }),
  z.object({ type: z.literal('lobby'), on: z.boolean() }),
  z.object({ type: z.literal('my-games') }),
  z.object({
    type: z.literal('act'),
    gameId: gameIdSchema,
    /** The last event that the player had seen. It tells a resent move from a new one. */
    seen: count,
    action: actionSchema,
  }),
]);
export type GameRequest = z.infer<typeof gameRequestSchema>;

const topicSchema = plain(100);
export const topicRequestSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('subscribe'),
    topic: topicSchema,
    /** After the first state, only what has changed is sent. */
    changes: z.optional(z.boolean()),
  }),
  z.object({ type: z.literal('unsubscribe'), topic: topicSchema }),
]);

export type ClientRequest = GameRequest | ClubRequest | z.infer<typeof topicRequestSchema>;

/** The client numbers its requests; each is answered by `ok` or `refused` with the same `id`. */
export type ClientMessage = Hello | { type: 'ping' } | (ClientRequest & { id: number });

/** Where others can reach the server, if it knows better than the page's own address. */
const reachSchema = z.object({
  publicUrl: z.optional(z.string()),
  networkUrl: z.optional(z.string()),
});
export type Reach = z.infer<typeof reachSchema>;

/** `claimAt` is the game time from which an absent player's game can be claimed. */
const attendanceSchema = z.object({ here: z.boolean(), claimAt: z.optional(z.number()) });
const presenceSchema = z.object({
  creator: attendanceSchema,
  joiner: attendanceSchema,
  spectators: count,
});
export type Presence = z.infer<typeof presenceSchema>;

const ownGameSchema = z.extend(summarySchema, { seat: seatSchema });
export type OwnGame = z.infer<typeof ownGameSchema>;

/** Game time stands still for at least this long. */
const pausedMs = z.optional(z.number());

const refusalSchema = z.enum(Object.keys(REFUSALS) as RefusalCode[]);

export const serverMessageSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('welcome'),
    now: z.number(),
    pausedMs,
    reach: reachSchema,
    account: z.optional(z.string()),
    admin: z.optional(z.boolean()),
    /** For a guest: the account that has taken over the seats that this secret held. */
    signedUpAs: z.optional(z.string()),
  }),
  z.object({ type: z.literal('pong'), now: z.number(), pausedMs }),
  z.object({
    type: z.literal('ok'),
    id: count,
    gameId: z.optional(gameIdSchema),
    /** As `REPLIES` has it for the request. */
    data: z.optional(z.unknown()),
  }),
  z.object({
    type: z.literal('refused'),
    id: z.optional(count),
    code: refusalSchema,
    message: z.string(),
  }),
  z.object({ type: z.literal('seat'), gameId: gameIdSchema, seat: seatSchema }),
  z.object({
    type: z.literal('events'),
    gameId: gameIdSchema,
    events: z.array(eventSchema),
    now: z.number(),
  }),
  z.object({ type: z.literal('presence'), gameId: gameIdSchema, presence: presenceSchema }),
  z.object({
    type: z.literal('lobby'),
    challenges: z.array(summarySchema),
    live: z.array(summarySchema),
  }),
  z.object({ type: z.literal('my-games'), games: z.array(ownGameSchema) }),
  /** The topic is gone, or no longer the subscriber's to read. */
  z.object({ type: z.literal('unsubscribed'), topic: z.string(), code: refusalSchema }),
  /** `data` is as `TOPICS` has it for the topic. */
  z.object({ type: z.literal('topic'), topic: z.string(), data: z.optional(z.unknown()) }),
  z.object({
    type: z.literal('topic-changes'),
    topic: z.string(),
    changes: z.array(z.custom<Change>(Array.isArray)),
  }),
]);
export type ServerMessage = z.infer<typeof serverMessageSchema>;
export type MessageOf<Type extends ServerMessage['type']> = Extract<ServerMessage, { type: Type }>;
