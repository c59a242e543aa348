import * as z from 'zod/mini';
import { badgeSchema, challengeSchema, gameIdSchema, resultSchema, sideSchema } from './events.ts';
import { type GameRecord, turnOf } from './record.ts';

/** A game as one line of a list. */
export const summarySchema = z.extend(z.omit(challengeSchema, { fen: true }), {
  id: gameIdSchema,
  seq: z.int(),
  status: z.enum(['open', 'playing', 'over']),
  customStart: z.boolean(),
  date: z.number(),
  names: z.object({ creator: z.string(), joiner: z.optional(z.string()) }),
  badges: z.optional(
    z.object({ creator: z.optional(badgeSchema), joiner: z.optional(badgeSchema) }),
  ),
  creatorSide: z.optional(sideSchema),
  turn: sideSchema,
  plies: z.int(),
  result: z.optional(resultSchema),
});
export type GameSummary = z.infer<typeof summarySchema>;

export function summarize(id: string, record: GameRecord): GameSummary {
  const { seq, status, date, names, badges, creatorSide, result } = record;
  const { variant, timing, side, listed, fen, rated, aids, invitee, tournament } = record.challenge;
  return {
    id,
    seq,
    status,
    variant,
    timing,
    side,
    listed,
    rated,
    aids,
    invitee,
    tournament,
    customStart: fen !== undefined,
    date,
    names,
    badges,
    creatorSide,
    turn: turnOf(record),
    plies: record.moves.length,
    result,
  };
}
