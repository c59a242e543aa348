import * as z from 'zod/mini';
import { challengeSchema, type Result, variantIdSchema } from '../events.ts';
import { between, count, line, type Shape } from '../schema.ts';
import { TERMS } from '../terms.ts';
import { CLUB_TERMS } from './terms.ts';

export const SYSTEMS = ['swiss', 'round-robin'] as const;
export type System = (typeof SYSTEMS)[number];

export const settingsSchema = z.object({
  name: line(CLUB_TERMS.titleLength, 1),
  system: z.enum(SYSTEMS),
  variant: variantIdSchema,
  timing: challengeSchema.shape.timing.check(
    z.refine(({ kind }) => kind !== 'none', 'a tournament needs a time limit'),
  ),
  /** Of a Swiss event. A round robin has as many as its field needs. */
  rounds: between(1, CLUB_TERMS.mostRounds),
  rated: z.boolean(),
  aids: z.boolean(),
  /** Whether the server's lists show the tournament and its games. */
  listed: z.boolean(),
  /** From the end of a round to the start of the next. */
  breakMs: between(0, CLUB_TERMS.longestBreakMs),
  /** Who has not made a first move by then loses. */
  noShowMs: between(CLUB_TERMS.shortestNoShowMs, CLUB_TERMS.longestNoShowMs),
});
export type Settings = z.infer<typeof settingsSchema>;

/** White's share, then Black's. A plus is a win without play, and a minus a loss without play. */
export const SCORES = ['1-0', '1/2-1/2', '0-1', '+/-', '-/+', '-/-'] as const;
export type Score = (typeof SCORES)[number];

export const AWARDED: Readonly<Record<Score, Result['awarded']>> = {
  '1-0': 'white',
  '+/-': 'white',
  '0-1': 'black',
  '-/+': 'black',
  '1/2-1/2': 'draw',
  '-/-': undefined,
};

export function isPlayed(score: Score): boolean {
  return /\d/.test(score);
}

/** Players are named by their place in the list of entrants, from which nobody is ever taken. */
const pairingSchema = z.object({
  white: count,
  black: count,
  /** Missing if one of the two had already left. */
  gameId: z.optional(z.string()),
  /** Missing while the game goes on. */
  score: z.optional(z.enum(SCORES)),
  /** The organiser gave the score. */
  corrected: z.optional(z.boolean()),
});
export type Pairing = Shape<typeof pairingSchema>;

const roundSchema = z.object({ pairings: z.array(pairingSchema), bye: z.optional(count) });
export type Round = Shape<typeof roundSchema>;

const entrantSchema = z.object({
  name: z.string(),
  account: z.boolean(),
  bot: z.boolean(),
  /** At the time of entry. */
  rating: z.optional(z.number()),
  /** An `absent` player missed a game. They, and the withdrawn, can return; the removed cannot. */
  status: z.enum(['active', 'withdrawn', 'absent', 'removed']),
  silenced: z.boolean(),
});
export type Entrant = Shape<typeof entrantSchema>;

const headingSchema = z.object({
  id: z.string(),
  /** A round robin may have more rounds than one can ask for, and an old name may break today's rules. */
  settings: z.extend(settingsSchema, { name: z.string(), rounds: count }),
  status: z.enum(['open', 'running', 'finished']),
  /** Unix time in milliseconds. */
  date: z.number(),
});

export const tournamentSchema = z.extend(headingSchema, {
  entrants: z.array(entrantSchema),
  rounds: z.array(roundSchema),
  /** The game time at which the next round starts. */
  nextRoundAt: z.optional(z.number()),
  /** The next round waits for the organiser. */
  held: z.boolean(),
  /** The organiser takes nobody new. Who has entered before can still return. */
  entriesClosed: z.optional(z.boolean()),
  /** Of a Swiss whose players cannot fill all its rounds without meeting twice: how many they can. */
  pairableRounds: z.optional(count),
  /** The organiser lets two players meet again where no other pairing is left. */
  repeats: z.optional(z.boolean()),
  /** It ended before tie-breaks followed FIDE's rules, and keeps the standings that it had. */
  plainTieBreaks: z.optional(z.boolean()),
  /** Whether someone new could still get a game. */
  hasRoom: z.boolean(),
  you: z.object({ organiser: z.boolean(), entrant: z.optional(count) }),
});
export type TournamentView = Shape<typeof tournamentSchema>;
/** All that anyone with the link may know. */
export type Tournament = Omit<TournamentView, 'hasRoom' | 'you'>;

export const tournamentListingSchema = z.extend(headingSchema, {
  players: count,
  round: count,
  own: z.boolean(),
});
export type TournamentListing = Shape<typeof tournamentListingSchema>;

/** A guest gives a name; an account enters under its own. */
export const entrySchema = z.object({ name: z.optional(line(TERMS.nameLength)) });

/** Of the spreadsheet that is to open a file, such as `de` or `fr-CA`. */
export const localeSchema = z.object({
  locale: z.optional(z.string().check(z.regex(/^[a-z]{2,3}(-[A-Z]{2})?$/))),
});

/** What only the organiser may do. */
export const orderSchema = z.discriminatedUnion('kind', [
  /** `round` is the one to start, counted from 1, so that a second tap starts no second round. */
  z.object({ kind: z.literal('start'), round: count }),
  z.object({ kind: z.enum(['hold', 'close-entries', 'repeats']), on: z.boolean() }),
  z.object({ kind: z.literal('finish') }),
  z.object({ kind: z.literal('rounds'), rounds: settingsSchema.shape.rounds }),
  z.object({ kind: z.literal('score'), round: count, board: count, score: z.enum(SCORES) }),
  z.object({ kind: z.enum(['withdraw', 'remove', 'readmit']), entrant: count }),
  z.object({ kind: z.literal('silence'), entrant: count, on: z.boolean() }),
]);
export type Order = z.infer<typeof orderSchema>;

export function isRoundInPlay({ rounds }: Pick<Tournament, 'rounds'>): boolean {
  return rounds.at(-1)?.pairings.some(({ score }) => !score) ?? false;
}
