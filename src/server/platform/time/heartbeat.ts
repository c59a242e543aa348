import type { Storage } from '../storage/storage.ts';

/** A longer pause between the heartbeats of all instances is downtime, and stops game time. */
export const OUTAGE_MS = 3000;
/** An instance that has been silent for this long is taken for dead, with all its sockets. */
export const INSTANCE_TIMEOUT_MS = 4000;

export interface Heartbeat {
  readonly gameTime: number;
  /** The ids of the instances that are alive, sorted. */
  readonly instances: readonly string[];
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
      .returning(['game_time', 'wall', storage.backend.wallClock().as('wall_now')])
      .executeTakeFirstOrThrow();
    const pause = last.wall_now - last.wall;
    const counts = !afterDowntime && pause > 0 && pause <= OUTAGE_MS;
    const gameTime = last.game_time + (counts ? pause : 0);
    await transaction
      .updateTable('timeline')
      .set({ game_time: gameTime, wall: last.wall_now })
      .execute();
    await transaction
      .insertInto('instances')
      .values({ id: instanceId, seen_at: gameTime })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ seen_at: gameTime }))
      .execute();
    const alive = await transaction
      .selectFrom('instances')
      .select('id')
      .where('seen_at', '>', gameTime - INSTANCE_TIMEOUT_MS)
      .orderBy('id')
      .execute();
    return { gameTime, instances: alive.map(({ id }) => id) };
  });
}
