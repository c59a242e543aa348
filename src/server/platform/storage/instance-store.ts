import { randomId } from '../ids.ts';
import type { Backend } from './backend.ts';
import { chunksOf } from './chunks.ts';
import type { Attendee } from './schema.ts';

/** A longer pause between the heartbeats of all instances is downtime, and stops game time. */
export const OUTAGE_MS = 3000;
/** An instance that has been silent for this long is taken for dead, with all its sockets. */
export const INSTANCE_TIMEOUT_MS = 4000;

export interface Heartbeat {
  readonly gameTime: number;
  /** The ids of the instances that are alive, sorted. */
  readonly instances: readonly string[];
}

/** How many sockets of one kind an instance has on a game. */
export interface SocketCount {
  readonly gameId: string;
  readonly attendee: Attendee;
  readonly sockets: number;
  readonly changedAt: number;
}

export interface ReportedCount extends SocketCount {
  /** The last heartbeat of the instance that reported it. */
  readonly instanceSeenAt: number;
}

/** What instances share besides games: the time, who is alive, and who is connected to whom. */
export class InstanceStore {
  readonly #id = randomId();

  constructor(private readonly backend: Backend) {}

  /** Advances game time by the wall time since the last heartbeat, unless that was downtime. */
  beat(afterDowntime: boolean): Promise<Heartbeat> {
    return this.backend.write(async (transaction) => {
      // The update takes the row's lock before the clock is read.
      const last = await transaction
        .updateTable('timeline')
        .set(({ ref }) => ({ wall: ref('wall') }))
        .returning(['game_time', 'wall', this.backend.wallClock().as('wall_now')])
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
        .values({ id: this.#id, seen_at: gameTime })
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

  async reportSockets(counts: readonly SocketCount[]): Promise<void> {
    for (const chunk of chunksOf(counts)) {
      const rows = chunk.map(({ gameId, attendee, sockets, changedAt }) => ({
        game_id: gameId,
        instance_id: this.#id,
        attendee,
        sockets,
        changed_at: changedAt,
      }));
      await this.backend.write(async (transaction) => {
        await transaction
          .insertInto('presence')
          .values(rows)
          .onConflict((conflict) =>
            conflict.columns(['game_id', 'instance_id', 'attendee']).doUpdateSet(({ ref }) => ({
              sockets: ref('excluded.sockets'),
              changed_at: ref('excluded.changed_at'),
            })),
          )
          .execute();
        const notices = chunk.map(({ gameId }) => ({ about: 'presence' as const, gameId }));
        await this.backend.notify(transaction, notices);
      });
    }
  }

  /** What all instances have reported, by game. */
  async socketsOn(gameIds: readonly string[]): Promise<Map<string, ReportedCount[]>> {
    const counts = new Map(gameIds.map((id) => [id, [] as ReportedCount[]]));
    for (const ids of chunksOf(gameIds)) {
      const rows = await this.backend.db
        .selectFrom('presence')
        .innerJoin('instances', 'instances.id', 'presence.instance_id')
        .select(['game_id as gameId', 'attendee', 'sockets'])
        .select(['changed_at as changedAt', 'seen_at as instanceSeenAt'])
        .where('game_id', 'in', ids)
        .execute();
      for (const row of rows) counts.get(row.gameId)?.push(row);
    }
    return counts;
  }

  /** Forgets the instances that died, and the sockets that left, before `time`. */
  forgetBefore(time: number): Promise<void> {
    return this.backend.write(async (transaction) => {
      await transaction.deleteFrom('instances').where('seen_at', '<', time).execute();
      await transaction
        .deleteFrom('presence')
        .where((is) =>
          is.or([
            is.and([is('sockets', '=', 0), is('changed_at', '<', time)]),
            is('instance_id', 'not in', is.selectFrom('instances').select('id')),
          ]),
        )
        .execute();
    });
  }
}
