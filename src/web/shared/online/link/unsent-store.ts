import * as z from 'zod/mini';
import type { UnsentMoves } from '../../../../client/move-outbox.ts';
import { defineStore } from '../../../kit/storage/versioned.ts';

const moveSchema = z.object({ uci: z.string(), seen: z.number() });

/** By game: the move that the server has yet to confirm, kept so that a reload sends it again. */
export const unsentStore = defineStore<UnsentMoves>({
  name: 'online-unsent-moves',
  version: 1,
  schema: z.record(z.string(), moveSchema),
  initial: {},
  // An old export's moves must not be played now.
  scope: 'browser',
});
