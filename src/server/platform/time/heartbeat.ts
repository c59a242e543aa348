import { type RawBuilder, sql } from 'kysely';
import type { Tables } from '../storage/schema.ts';
import type { Storage, Transaction } from '../storage/storage.ts';

/** A longer pause between the heartbeats of all instances is downtime, and stops game time. */
export const OUTAGE_MS = 3000;
/** An instance that has been silent for this long is taken for dead, with all its sockets. */
export const INSTANCE_TIMEOUT_MS = 4000;
/**
 * After downtime, game time stands for as long again, up to this, so that players are back before
 * their clocks run. The slowest client tries every 10 seconds.
 */
const LONGEST_GRACE_MS = 12_000;

export interface Heartbeat {
  readonly gameTime: number;
  /** For how long game time will still stand. */
  readonly graceMs: number;
  /** The ids of the instances that are alive, sorted. */
  readonly instances: readonly string[];
}

type Timeline = Omit<Tables['timeline'], 'closed_until_wall'>;

function advance(last: Timeline, wall: number, afterDowntime: boolean): Timeline {
  // A new database has had no downtime, and a clock that was set back counts for nothing.
  const pause = last.wall === 0 ? 0 : Math.max(0, wall - last.wall);
  const down = afterDowntime || pause > OUTAGE_MS;
  const grace = down ? Math.max(pause, last.grace) : Math.max(0, last.grace - pause);
  const counted = down ? 0 : Math.max(0, pause - last.grace);
  return { game_time: last.game_time + counted, wall, grace: Math.min(grace, LONGEST_GRACE_MS) };
}

/** Advances game time by the wall time since the last heartbeat, unless that was downtime. */
export function beat(
  storage: Storage,
  instanceId: string,
  afterDowntime: boolean,
): Promise<Heartbeat> {
  return storage.write(async (transaction) => {
    // The update takes the row's lock before the clock is read.
    const last = await transaction
      .updateTable('timeline')
      .set(({ ref }) => ({ wall: ref('wall') }))
      .returning(['game_time', 'wall', 'grace', storage.backend.wallClock().as('wall_now')])
      .executeTakeFirstOrThrow();
    const timeline = advance(last, last.wall_now, afterDowntime);
    const gameTime = timeline.game_time;
    await transaction.update('timeline', {}, timeline);
    await transaction.upsert('instances', ['id'], { id: instanceId, seen_at: gameTime });
    const alive = await transaction
      .selectFrom('instances')
      .select('id')
      .where('seen_at', '>', gameTime - INSTANCE_TIMEOUT_MS)
      .orderBy('id')
      .execute();
    return { gameTime, graceMs: timeline.grace, instances: alive.map(({ id }) => id) };
  });
}

/** For a query: the last heartbeat of the instance that a column names. Null once it is forgotten. */
export function lastBeatOf(column: string): RawBuilder<number> {
  return sql`(select seen_at from instances where instances.id = ${sql.ref(column)})`;
}

export async function forgetInstances(transaction: Transaction, deadSince: number): Promise<void> {
  await transaction.deleteFrom('instances').where('seen_at', '<', deadSince).execute();
}
