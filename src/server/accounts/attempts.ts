import { Refusal, type RefusalCode } from '../../protocol/refusal.ts';
import { MINUTE_MS, SECOND_MS } from '../../protocol/terms.ts';
import { guestKeyOf } from '../platform/ids.ts';
import type { Db } from '../platform/storage/schema.ts';
import type { Storage } from '../platform/storage/storage.ts';

const QUARTER_HOUR_MS = 15 * MINUTE_MS;
const HOUR_MS = 60 * MINUTE_MS;

/** Counted in the database, and so across instances. A whole club may share one address. */
export const ALLOWANCES = {
  /** Kept apart by address, so that a stranger's guesses do not lock the owner out. */
  guessesAtNameFromAddress: { most: 10, withinMs: QUARTER_HOUR_MS },
  guessesAtName: { most: 100, withinMs: QUARTER_HOUR_MS },
  guessesFromAddress: { most: 300, withinMs: QUARTER_HOUR_MS },
  signUpsFromAddress: { most: 250, withinMs: HOUR_MS },
  tournamentsFromAddress: { most: 30, withinMs: HOUR_MS },
  chatLines: { most: 10, withinMs: 20 * SECOND_MS },
};
type Allowance = keyof typeof ALLOWANCES;

function rowName(allowance: Allowance, who: string): string {
  return guestKeyOf(`${allowance} ${who}`);
}

/** Counts one attempt, in a transaction of its own, and refuses one too many. */
export async function attempt(
  storage: Storage,
  allowance: Allowance,
  who: string,
  refusal: RefusalCode = 'too-many-attempts',
): Promise<void> {
  const { most, withinMs } = ALLOWANCES[allowance];
  const name = rowName(allowance, who);
  const now = Date.now();
  const { count, until_wall } = await storage.write(async (transaction) => {
    const ofName = transaction.deleteFrom('attempts').where('name', '=', name);
    await ofName.where('until_wall', '<=', now).execute();
    return transaction
      .insertInto('attempts')
      .values({ name, count: 1, until_wall: now + withinMs })
      .onConflict((conflict) =>
        conflict.column('name').doUpdateSet((row) => ({ count: row('attempts.count', '+', 1) })),
      )
      .returningAll()
      .executeTakeFirstOrThrow();
  });
  if (count <= most) return;
  throw new Refusal(refusal, `try again in ${Math.ceil((until_wall - now) / SECOND_MS)} s`);
}

export async function forgive(db: Db, allowance: Allowance, who: string): Promise<void> {
  await db.deleteFrom('attempts').where('name', '=', rowName(allowance, who)).execute();
}

export async function forgetOldAttempts(db: Db): Promise<void> {
  await db.deleteFrom('attempts').where('until_wall', '<=', Date.now()).execute();
}
