// What an account's devices keep in step. The server only stores it: the app reads and merges it.
import * as z from 'zod/mini';
import { count, type Shape } from '../schema.ts';

export const SYNC_TERMS = {
  /** Room for some 30,000 games. */
  quotaBytes: 50_000_000,
  /** What each item counts besides its text, also once it is deleted. */
  overheadBytes: 250,
  itemBytes: 2_000_000,
  /** A batch ends with the item that passes either of these. */
  batchItems: 500,
  batchBytes: 400_000,
  nesting: 32,
  /** The one that was seen longest ago is forgotten, and merges everything when it returns. */
  devices: 100,
} as const;

function isShallow(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return levels > 0 && Object.values(value).every((part) => isShallow(part, levels - 1));
}

const token = z.string().check(z.regex(/^[\w-]{1,64}$/));
export const syncItemSchema = z.object({
  store: token,
  /** Empty for a store that holds one value. */
  id: z.string().check(z.regex(/^[^\p{C}]{0,300}$/u)),
  /** Absent once the item is deleted. */
  content: z.optional(
    z.object({
      version: count,
      data: z.unknown().check(z.refine((data) => isShallow(data, SYNC_TERMS.nesting), 'too deep')),
    }),
  ),
});

export type SyncItem = z.infer<typeof syncItemSchema>;

export const syncSchema = z.object({
  device: token,
  /** The device has every change up to this revision. */
  after: count,
  /** The highest revision that it has ever been told of. */
  reached: count,
  /** Names `changes`, so that the device can learn what became of them if the answer is lost. */
  batch: z.optional(token),
  changes: z.array(syncItemSchema).check(z.maxLength(SYNC_TERMS.batchItems)),
});

export type SyncRequest = z.infer<typeof syncSchema>;

/** Changes are taken only from a device that has seen all others, and then all or none. */
export const syncAnswerSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['current', 'full']), revision: count, usedBytes: count }),
  z.object({
    kind: z.literal('behind'),
    revision: count,
    items: z.array(syncItemSchema),
    /** The last batch that was taken from this device. */
    taken: z.optional(z.object({ batch: token, revision: count })),
  }),
  /** The device knows of changes that are not here: another account's, or lost to a restore. */
  z.object({ kind: z.literal('diverged') }),
]);
export type SyncAnswer = Shape<typeof syncAnswerSchema>;
