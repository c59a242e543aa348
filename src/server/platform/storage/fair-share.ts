import { createHmac, randomBytes } from 'node:crypto';
import { type Expression, sql } from 'kysely';
import type { Db } from './storage.ts';

const SALT = randomBytes(32);

/**
 * Stands for an address in the database. A stored salt would let anyone reverse it by trying all
 * addresses, so each process has its own, at the price of one turn for an address on each instance.
 */
export function originOf(address: string): string {
  return createHmac('sha256', SALT).update(address).digest('base64url').slice(0, 12);
}

export interface Claim {
  readonly id: string;
  /** Null where it is unknown: the owner then counts as an address. */
  readonly origin: string | null;
  readonly owner: string;
  readonly created_wall: number;
}

/**
 * The ids that get the `places` of a list. Addresses take turns, and so do the owners behind each.
 * A flood from one address thus pushes nobody out, while a club behind one router may fill the list.
 */
export async function fairShare(
  db: Db,
  claims: Expression<Claim>,
  places: number,
  first: 'oldest' | 'newest',
): Promise<string[]> {
  const age = sql.raw(first === 'oldest' ? 'created_wall, id' : 'created_wall desc, id');
  const { rows } = await sql<{ id: string }>`
    select id from (
      select id, created_wall,
        row_number() over (partition by coalesce(origin, owner) order by own_turn, ${age}) as turn
      from (
        select *, row_number() over (partition by owner order by ${age}) as own_turn
        from ${claims} as claims
      ) as by_owner
    ) as by_origin
    order by turn, created_wall desc, id limit ${places}`.execute(db);
  return rows.map(({ id }) => id);
}
