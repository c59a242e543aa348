// What the club adds to the socket's protocol. docs/programming/api.md describes it.
import * as z from 'zod/mini';
import { gameIdSchema } from '../events.ts';
import type { GameRecord } from '../record.ts';
import { cleanName } from '../terms.ts';
import { CLUB_TERMS } from './terms.ts';

/** Followed as the topic `chat/ROOM`. */
const roomSchema = z.string().check(z.regex(/^(game|tournament)\/[\w-]{16}$/));

export const chatRequestSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('say'),
    room: roomSchema,
    text: z
      .string()
      .check(z.overwrite(cleanName), z.minLength(1), z.maxLength(CLUB_TERMS.chatLength)),
  }),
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
    lines: z.array(z.array(z.string().check(z.maxLength(24)))),
    /** The last event that the player had seen. */
    seen: z.optional(z.int()),
  }),
]);

export type ClubRequest = z.infer<
  typeof chatRequestSchema | typeof planRequestSchema | typeof wallRequestSchema
>;

export interface ChatLine {
  readonly id: string;
  /** Empty for an organiser who has neither entered nor an account. */
  readonly name: string;
  readonly account: boolean;
  readonly organiser: boolean;
  readonly own: boolean;
  /** In a game's room, until the reader has sent `read`. */
  readonly unread: boolean;
  readonly text: string;
  readonly date: number;
}

export interface ChatView {
  readonly lines: readonly ChatLine[];
  /** Those in this room whom the reader has muted, each with a line by which to undo it. */
  readonly muted: readonly { readonly line: string; readonly name: string }[];
  readonly silenced: boolean;
}

export interface WallBoard extends Pick<GameRecord, 'seq' | 'clock'> {
  readonly gameId: string;
  readonly moves: readonly string[];
}
