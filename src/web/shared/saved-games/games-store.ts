import * as z from 'zod/mini';
import { CHARACTERS } from '../../../engine/strength/characters.ts';
import { MAX_RATING, MIN_RATING, TOP_LEVEL } from '../../../engine/strength/scale.ts';
import { isVariantRef } from '../../../notation/rule-file/define.ts';
import { OUTCOME_REASONS } from '../../../rules/outcome.ts';
import { SIDES } from '../../../rules/piece.ts';
import type { VariantRef } from '../../../rules/variant.ts';
import { defineRecords } from '../../kit/storage/records.ts';
import { mergeGames } from './merge-games.ts';

/** Until version 3, always a level. */
export const strength = z.object({
  level: z.optional(z.int().check(z.gte(1), z.lte(TOP_LEVEL))),
  rating: z.optional(z.int().check(z.gte(MIN_RATING), z.lte(MAX_RATING))),
  character: z.optional(z.enum(CHARACTERS.map(({ id }) => id))),
});

const count = z.int().check(z.nonnegative());
const LAST_DATE = 8.64e15;
const date = count.check(z.lte(LAST_DATE));

/** Every move of every game is checked at each start, and `z.array` would be most of that time. */
function listOf<Item>(isItem: (item: unknown) => boolean) {
  return z.custom<Item[]>((list) => Array.isArray(list) && list.every(isItem));
}

const savedGame = z.object({
  id: z.string().check(z.regex(/^\w+$/)),
  startedAt: date,
  /** Rises with every change, so that the later of two copies is known. */
  updatedAt: date,
  /** A built-in rule set's id, or since version 2 the whole definition of another. */
  variant: z.custom<VariantRef>(isVariantRef),
  fen: z.optional(z.string()),
  computer: z.optional(z.object({ side: z.enum(SIDES), ...strength.shape })),
  /** In coordinate form. Those past `ply` were taken back and can be redone. */
  moves: listOf<string>((move) => typeof move === 'string'),
  ply: count,
  time: z.optional(
    z.object({
      control: z.object({ baseMs: count, incrementMs: count }),
      remainingMs: z.object({ white: count, black: count }),
      /** What the mover had left after each of `moves`. */
      afterMoveMs: listOf<number>((ms) => Number.isSafeInteger(ms) && Number(ms) >= 0),
      /** By ply: what the side to move had left when that position was undone. */
      undoneMs: z.optional(z.record(z.string(), count)),
    }),
  ),
  outcome: z.optional(
    z.object({ winner: z.optional(z.enum(SIDES)), reason: z.enum(OUTCOME_REASONS) }),
  ),
});

export type SavedGame = z.infer<typeof savedGame>;

/** Every game played in this browser, finished or not, the last one touched first. */
export const gamesStore = defineRecords<SavedGame>({
  name: 'games',
  version: 3,
  schema: savedGame,
  touchedAt: ({ updatedAt }) => updatedAt,
  work: ({ moves, ply, outcome }) => [moves, ply, outcome?.reason].join(),
  merge: mergeGames,
});
