import * as z from 'zod/mini';
import {
  badgeSchema,
  challengeSchema,
  gameIdSchema,
  offerSchema,
  resultSchema,
  type Seat,
  sideSchema,
  variantIdSchema,
} from './events.ts';
import { type GameRecord, sideOfSeat, turnOf } from './record.ts';
import type { Shape } from './schema.ts';

/** A game as one line of a list. */
export const summarySchema = z.extend(z.omit(challengeSchema, { fen: true, variant: true }), {
  /** Of a rule file, only the name. */
  variant: z.union([variantIdSchema, z.object({ name: z.string() })]),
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
  /** Who has made each offer that stands. */
  offers: z.optional(z.partialRecord(offerSchema, sideSchema)),
  rematchId: z.optional(gameIdSchema),
});
export type GameSummary = z.infer<typeof summarySchema>;

/** Whether it is for this seat's player to move, or to answer a challenge that names them. */
export function waitsFor(game: GameSummary, seat: Seat): boolean {
  if (game.status === 'open') return seat === 'joiner';
  return game.status === 'playing' && sideOfSeat(game, seat) === game.turn;
}

/** A rated game, which begins at the usual start, with its moves in coordinate form. */
export const gameInPlaySchema = z.object({
  id: z.string(),
  variant: variantIdSchema,
  moves: z.array(z.string()),
});
export type GameInPlay = Shape<typeof gameInPlaySchema>;

export function summarize(id: string, record: GameRecord): GameSummary {
  const { seq, status, date, names, badges, creatorSide, result } = record;
  const { variant, timing, side, listed, fen, rated, aids, invitee, tournament } = record.challenge;
  const offers = Object.entries(record.offers).flatMap(([kind, by]) =>
    by ? [[kind, by.side]] : [],
  );
  return {
    id,
    seq,
    status,
    variant: typeof variant === 'string' ? variant : { name: variant.name },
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
    offers: offers.length > 0 ? Object.fromEntries(offers) : undefined,
    rematchId: record.rematchId,
  };
}

/** What a finished game counts for its player in `seat`, be it by play, by no-show or by ruling. */
export function fateOf(
  game: Pick<GameSummary, 'result' | 'creatorSide'> & { readonly seat: Seat },
): 'won' | 'lost' | 'drawn' | 'aborted' {
  const { winner, reason, cause, awarded } = game.result ?? {};
  const earner = reason === 'aborted' ? awarded : (winner ?? 'draw');
  if (!earner) return cause === 'no-show' ? 'lost' : 'aborted';
  if (earner === 'draw') return 'drawn';
  return earner === sideOfSeat(game, game.seat) ? 'won' : 'lost';
}
