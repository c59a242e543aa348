import * as z from 'zod/mini';
import { defineStore, useStore } from '../../kit/storage/versioned.ts';

const KEPT = 100;

/** The ids of the games, local or online, whose board was turned round. */
const flippedStore = defineStore<readonly string[]>({
  name: 'flipped-boards',
  version: 1,
  schema: z.array(z.string()),
  initial: [],
  withoutAccount: () => [],
});

export function useFlipped(gameId: string): [isFlipped: boolean, flip: () => void] {
  const flip = (): void =>
    flippedStore.update((ids) =>
      ids.includes(gameId) ? ids.filter((id) => id !== gameId) : [...ids, gameId].slice(-KEPT),
    );
  return [useStore(flippedStore).includes(gameId), flip];
}
