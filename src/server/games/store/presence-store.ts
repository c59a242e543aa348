import { chunksOf } from '../../platform/storage/chunks.ts';
import type { Storage } from '../../platform/storage/storage.ts';
import type { Attendee } from './tables.ts';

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

/** Who is connected to what, on every instance. */
export class PresenceStore {
  constructor(
    private readonly storage: Storage,
    private readonly instanceId: string,
  ) {}

  async reportSockets(counts: readonly SocketCount[]): Promise<void> {
    for (const chunk of chunksOf(counts)) {
      const rows = chunk.map(({ gameId, attendee, sockets, changedAt }) => ({
        game_id: gameId,
        instance_id: this.instanceId,
        attendee,
        sockets,
        changed_at: changedAt,
      }));
      await this.storage.write(async (transaction) => {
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
        const notices = chunk.map(({ gameId }) => ({ about: 'presence', id: gameId }));
        await this.storage.backend.notify(transaction, notices);
      });
    }
  }

  /** What all instances have reported, by game. */
  async socketsOn(gameIds: readonly string[]): Promise<Map<string, ReportedCount[]>> {
    const counts = new Map(gameIds.map((id) => [id, [] as ReportedCount[]]));
    for (const ids of chunksOf(gameIds)) {
      const rows = await this.storage.db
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
    return this.storage.write(async (transaction) => {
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
