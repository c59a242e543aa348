// What the club adds to the socket's protocol. docs/programming/api.md describes it.
import * as z from 'zod/mini';
import type { Clock } from '../../game/clock.ts';
import { gameIdSchema, sideSchema } from '../events.ts';
import { count, line, type Shape, upTo } from '../schema.ts';
import { CLUB_TERMS } from './terms.ts';

/** Followed as the topic `chat/ROOM`. */
const roomSchema = z.string().check(z.regex(/^(game|tournament)\/[\w-]{16}$/));

export const chatRequestSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('say'), room: roomSchema, text: line(CLUB_TERMS.chatLength, 1) }),
  /** The asker has seen the room up to this line. */
  z.object({ type: z.literal('read'), line: gameIdSchema }),
  /** Hides, or shows again, all that the author of a line says, in every room. */
  z.object({ type: z.literal('mute'), line: gameIdSchema, on: z.boolean() }),
]);

export const wallRequestSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('wall'),
    tournamentId: gameIdSchema,
    round: z.int().check(z.gte(1)),
    /** By board: the last event that the asker has. Only boards with more are sent. */
    seen: z.array(z.int32()),
  }),
]);

export const planRequestSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('plan'),
    gameId: gameIdSchema,
    lines: z.array(z.array(upTo(24))),
    /** The last event that the player had seen. */
    seen: z.optional(z.int()),
  }),
]);

export type ClubRequest = z.infer<
  typeof chatRequestSchema | typeof planRequestSchema | typeof wallRequestSchema
>;

const chatLineSchema = z.object({
  id: z.string(),
  /** Empty for an organiser who has neither entered nor an account. */
  name: z.string(),
  account: z.boolean(),
  organiser: z.boolean(),
  own: z.boolean(),
  /** In a game's room, until the reader has sent `read`. */
  unread: z.boolean(),
  text: z.string(),
  date: z.number(),
});
export type ChatLine = Shape<typeof chatLineSchema>;

export const chatSchema = z.object({
  lines: z.array(chatLineSchema),
  /** Those in this room whom the reader has muted, each with a line by which to undo it. */
  muted: z.array(z.object({ line: z.string(), name: z.string() })),
  silenced: z.boolean(),
});
export type ChatView = Shape<typeof chatSchema>;

const clockSchema: z.ZodMiniType<Clock> = z.object({
  control: z.object({ baseMs: z.number(), incrementMs: z.number() }),
  remainingMs: z.object({ white: z.number(), black: z.number() }),
  running: z.optional(z.object({ side: sideSchema, since: z.number() })),
});

export const wallBoardSchema = z.object({
  gameId: z.string(),
  seq: z.int(),
  clock: z.optional(clockSchema),
  moves: z.array(z.string()),
});
export type WallBoard = Shape<typeof wallBoardSchema>;

/** The plan of whoever asks, from the position after `ply` moves. */
export const planSchema = z.object({ ply: count, lines: z.array(z.array(z.string())) });
export type Plan = Shape<typeof planSchema>;
