import * as z from 'zod';
import { challengeSchema, eventSchema, gameIdSchema, offerSchema, seatSchema } from './events.ts';
import { REFUSALS, type RefusalCode } from './refusal.ts';
import { summarySchema } from './summary.ts';
import { cleanName, SECRET_PATTERN, TERMS } from './terms.ts';

const nameSchema = z.string().overwrite(cleanName).min(1).max(TERMS.nameLength);
const count = z.int().min(0);

const actionSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('join'), name: nameSchema }),
  z.object({ kind: z.literal('move'), uci: z.string().max(24) }),
  z.object({ kind: z.enum(['offer', 'accept', 'decline']), offer: offerSchema }),
  z.object({ kind: z.enum(['resign', 'abort', 'claim-win', 'claim-draw']) }),
]);
export type Action = z.infer<typeof actionSchema>;

/** The client numbers its requests; each is answered by `ok` or `refused` with the same `id`. */
const request = z.object({ id: count });

export const clientMessageSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('hello'),
    version: z.int(),
    secret: z.string().regex(SECRET_PATTERN),
  }),
  z.object({ type: z.literal('ping') }),
  request.extend({ type: z.literal('create'), challenge: challengeSchema, name: nameSchema }),
  request.extend({ type: z.literal('watch'), gameId: gameIdSchema, after: count }),
  request.extend({ type: z.literal('unwatch') }),
  request.extend({ type: z.literal('lobby'), on: z.boolean() }),
  request.extend({ type: z.literal('my-games') }),
  request.extend({
    type: z.literal('act'),
    gameId: gameIdSchema,
    /** The last event that the player had seen. It tells a resent move from a new one. */
    seen: count,
    action: actionSchema,
  }),
]);
export type ClientMessage = z.infer<typeof clientMessageSchema>;

type Unnumbered<Message> = Message extends { id: number } ? Omit<Message, 'id'> : never;
export type ClientRequest = Unnumbered<ClientMessage>;

/** Where others can reach the server, if it knows better than the page's own address. */
const reachSchema = z.object({
  publicUrl: z.string().optional(),
  networkUrl: z.string().optional(),
});
export type Reach = z.infer<typeof reachSchema>;

/** `claimAt` is the game time from which an absent player's game can be claimed. */
const attendanceSchema = z.object({ here: z.boolean(), claimAt: z.number().optional() });
const presenceSchema = z.object({
  creator: attendanceSchema,
  joiner: attendanceSchema,
  spectators: count,
});
export type Presence = z.infer<typeof presenceSchema>;

const ownGameSchema = summarySchema.extend({ seat: seatSchema });
export type OwnGame = z.infer<typeof ownGameSchema>;

export const serverMessageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('welcome'), now: z.number(), reach: reachSchema }),
  z.object({ type: z.literal('pong'), now: z.number() }),
  z.object({ type: z.literal('ok'), id: count, gameId: gameIdSchema.optional() }),
  z.object({
    type: z.literal('refused'),
    id: count.optional(),
    code: z.enum(Object.keys(REFUSALS) as RefusalCode[]),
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
]);
export type ServerMessage = z.infer<typeof serverMessageSchema>;
export type MessageOf<Type extends ServerMessage['type']> = Extract<ServerMessage, { type: Type }>;
