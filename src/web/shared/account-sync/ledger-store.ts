import * as z from 'zod/mini';
import { defineStore } from '../../kit/storage/versioned.ts';

/** An item as the server has it: its digest, that of its work, and for a value the value itself. */
export type Mark = readonly [digest: number, work: number, base?: unknown];

/** By `STORE/ID`. There may be thousands, so they are not checked one by one. */
const byKey = <Value>() =>
  z.custom<Readonly<Record<string, Value>>>((all) => all instanceof Object);

const schema = z.object({
  device: z.optional(z.string()),
  /** See `syncSchema`. */
  after: z.number(),
  reached: z.number(),
  marks: byKey<Mark>(),
  /** A digest of the account's name. */
  owner: z.optional(z.number()),
  /**
   * By owner, what other accounts left here. Their records are not sent until they are changed, and
   * their values wait in these marks until the owner returns.
   */
  foreign: z.optional(byKey<Readonly<Record<string, Mark>>>()),
  /** A batch that the server may or may not have taken. A deletion's mark is null. */
  sent: z.optional(z.object({ batch: z.string(), after: z.number(), marks: byKey<Mark | null>() })),
  /** What this browser held before signing in, which may be someone else's. A value comes with its content. */
  earlier: z.optional(byKey<unknown>()),
});

export type Ledger = z.infer<typeof schema>;

/** What this browser and the account's server last agreed on. */
export const ledgerStore = defineStore<Ledger>({
  name: 'account-sync',
  scope: 'browser',
  version: 1,
  schema,
  initial: { after: 0, reached: 0, marks: {} },
});
