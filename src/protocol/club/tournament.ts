import * as z from 'zod/mini';
import { VARIANT_IDS } from '../../variants/built-in.ts';
import { challengeSchema, type Result } from '../events.ts';
import { cleanName, TERMS } from '../terms.ts';
import { CLUB_TERMS } from './terms.ts';

export const SYSTEMS = ['swiss', 'round-robin'] as const;
export type System = (typeof SYSTEMS)[number];

export const settingsSchema = z.object({
  name: z
    .string()
    .check(z.overwrite(cleanName), z.minLength(1), z.maxLength(CLUB_TERMS.titleLength)),
  system: z.enum(SYSTEMS),
  variant: z.enum(VARIANT_IDS),
  timing: challengeSchema.shape.timing.check(
    z.refine(({ kind }) => kind !== 'none', 'a tournament needs a time limit'),
  ),
  /** Of a Swiss event. A round robin has as many as its field needs. */
  rounds: z.int().check(z.gte(1), z.lte(CLUB_TERMS.mostRounds)),
  rated: z.boolean(),
  aids: z.boolean(),
  /** Whether the server's lists show the tournament and its games. */
  listed: z.boolean(),
  /** From the end of a round to the start of the next. */
  breakMs: z.int().check(z.gte(0), z.lte(CLUB_TERMS.longestBreakMs)),
  /** Who has not made a first move by then loses. */
  noShowMs: z.int().check(z.gte(CLUB_TERMS.shortestNoShowMs), z.lte(CLUB_TERMS.longestNoShowMs)),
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
export interface Pairing {
  readonly white: number;
  readonly black: number;
  /** Missing if one of the two had already left. */
  readonly gameId?: string;
  /** Missing while the game goes on. */
  readonly score?: Score;
  /** The organiser gave the score. */
  readonly corrected?: boolean;
}

export interface Round {
  readonly pairings: readonly Pairing[];
  readonly bye?: number;
}

/** An `absent` player missed a game. They, and the withdrawn, can return; the removed cannot. */
export type EntrantStatus = 'active' | 'withdrawn' | 'absent' | 'removed';

export interface Entrant {
  readonly name: string;
  readonly account: boolean;
  readonly bot: boolean;
  /** At the time of entry. */
  readonly rating?: number;
  readonly status: EntrantStatus;
  readonly silenced: boolean;
}

export type TournamentStatus = 'open' | 'running' | 'finished';

/** All that anyone with the link may know. */
export interface Tournament {
  readonly id: string;
  readonly settings: Settings;
  readonly status: TournamentStatus;
  /** Unix time in milliseconds. */
  readonly date: number;
  readonly entrants: readonly Entrant[];
  readonly rounds: readonly Round[];
  /** The game time at which the next round starts. */
  readonly nextRoundAt?: number;
  /** The next round waits for the organiser. */
  readonly held: boolean;
  /** The organiser takes nobody new. Who has entered before can still return. */
  readonly entriesClosed?: boolean;
  /** Of a Swiss whose players cannot fill all its rounds without meeting twice: how many they can. */
  readonly pairableRounds?: number;
  /** The organiser lets two players meet again where no other pairing is left. */
  readonly repeats?: boolean;
  /** It ended before tie-breaks followed FIDE's rules, and keeps the standings that it had. */
  readonly plainTieBreaks?: boolean;
}

export interface TournamentView extends Tournament {
  /** Whether someone new could still get a game. */
  readonly hasRoom: boolean;
  readonly you: { readonly organiser: boolean; readonly entrant?: number };
}

export interface TournamentListing extends Pick<Tournament, 'id' | 'settings' | 'status' | 'date'> {
  readonly players: number;
  readonly round: number;
  readonly own: boolean;
}

/** A guest gives a name; an account enters under its own. */
export const entrySchema = z.object({
  name: z.optional(z.string().check(z.overwrite(cleanName), z.maxLength(TERMS.nameLength))),
});

/** Of the spreadsheet that is to open a file, such as `de` or `fr-CA`. */
export const localeSchema = z.object({
  locale: z.optional(z.string().check(z.regex(/^[a-z]{2,3}(-[A-Z]{2})?$/))),
});

const index = z.int().check(z.gte(0));

/** What only the organiser may do. */
export const orderSchema = z.discriminatedUnion('kind', [
  /** `round` is the one to start, counted from 1, so that a second tap starts no second round. */
  z.object({ kind: z.literal('start'), round: index }),
  z.object({ kind: z.enum(['hold', 'close-entries', 'repeats']), on: z.boolean() }),
  z.object({ kind: z.literal('finish') }),
  z.object({ kind: z.literal('rounds'), rounds: settingsSchema.shape.rounds }),
  z.object({ kind: z.literal('score'), round: index, board: index, score: z.enum(SCORES) }),
  z.object({ kind: z.enum(['withdraw', 'remove', 'readmit']), entrant: index }),
  z.object({ kind: z.literal('silence'), entrant: index, on: z.boolean() }),
]);
export type Order = z.infer<typeof orderSchema>;

export function isRoundInPlay({ rounds }: Pick<Tournament, 'rounds'>): boolean {
  return rounds.at(-1)?.pairings.some(({ score }) => !score) ?? false;
}
