import * as z from 'zod/mini';
import { OUTCOME_REASONS } from '../../../rules/outcome.ts';
import { SIDES } from '../../../rules/piece.ts';
import { VARIANT_IDS } from '../../../variants/built-in.ts';
import { defineStore, readableItems } from '../../kit/storage/versioned.ts';

export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8] as const;
export type Level = (typeof LEVELS)[number];

const count = z.int().check(z.nonnegative());
const LAST_DATE = 8.64e15;
const date = count.check(z.lte(LAST_DATE));

const savedGame = z.object({
  id: z.string().check(z.regex(/^\w+$/)),
  startedAt: date,
  /** Rises with every change, so that the later of two copies is known. */
  updatedAt: date,
  variant: z.enum(VARIANT_IDS),
  fen: z.optional(z.string()),
  computer: z.optional(z.object({ side: z.enum(SIDES), level: z.literal(LEVELS) })),
  /** In coordinate form. Those past `ply` were taken back and can be redone. */
  moves: z.array(z.string()),
  ply: count,
  time: z.optional(
    z.object({
      control: z.object({ baseMs: count, incrementMs: count }),
      remainingMs: z.object({ white: count, black: count }),
      /** What the mover had left after each of `moves`. */
      afterMoveMs: z.array(count),
    }),
  ),
  outcome: z.optional(
    z.object({ winner: z.optional(z.enum(SIDES)), reason: z.enum(OUTCOME_REASONS) }),
  ),
});

export type SavedGame = z.infer<typeof savedGame>;

function mergeGames(ours: readonly SavedGame[], theirs: readonly SavedGame[]): SavedGame[] {
  const byId = new Map<string, SavedGame>();
  for (const game of [...theirs, ...ours].sort((a, b) => b.updatedAt - a.updatedAt)) {
    if (!byId.has(game.id)) byId.set(game.id, game);
  }
  return [...byId.values()];
}

/** Every game played in this browser, finished or not, the last one touched first. */
export const gamesStore = defineStore<readonly SavedGame[]>({
  name: 'games',
  version: 1,
  initial: [],
  schema: z.array(savedGame),
  salvage: readableItems(savedGame),
  merge: mergeGames,
});

export function findGame(id: string): SavedGame | undefined {
  return gamesStore.get().find((game) => game.id === id);
}

export function saveGame(game: SavedGame): void {
  gamesStore.update((games) => mergeGames(games, [game]));
}

export function deleteGame(id: string): void {
  gamesStore.update((games) => games.filter((game) => game.id !== id));
}
