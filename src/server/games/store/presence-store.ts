import { Groups } from '../../platform/groups.ts';
import { chunksOf } from '../../platform/storage/chunks.ts';
import type { Storage } from '../../platform/storage/storage.ts';

/** How many sockets an instance has of a player's key, or of a game's spectators. */
export interface SocketCount {
  readonly id: string;
  readonly sockets: number;
  readonly changedAt: number;
}

export interface ReportedCount extends SocketCount {
  /** The last heartbeat of the instance that reported it. */
  readonly instanceSeenAt: number;
}

export class PresenceStore {
  constructor(
    private readonly storage: Storage,
    private readonly instanceId: string,
  ) {}

  async reportSockets(counts: readonly SocketCount[]): Promise<void> {
    for (const chunk of chunksOf(counts)) {
      const rows = chunk.map(({ id, sockets, changedAt }) => ({
        id,
        instance_id: this.instanceId,
        sockets,
        changed_at: changedAt,
      }));
      await this.storage.write(async (transaction) => {
        await transaction
          .insertInto('attendance')
          .values(rows)
          .onConflict((conflict) =>
            conflict.columns(['id', 'instance_id']).doUpdateSet(({ ref }) => ({
              sockets: ref('excluded.sockets'),
              changed_at: ref('excluded.changed_at'),
            })),
          )
          .execute();
        const notices = chunk.map(({ id }) => ({ about: 'presence', id }));
        await this.storage.backend.notify(transaction, notices);
      });
    }
  }

  /** On any instance, as far back as departures are remembered. */
  async wasConnectedSince(key: string, time: number): Promise<boolean> {
    const counts = await this.storage.db
      .selectFrom('attendance')
      .innerJoin('instances', 'instances.id', 'attendance.instance_id')
      .select(['sockets', 'changed_at', 'seen_at'])
      .where('attendance.id', '=', key)
      .execute();
    return counts.some((count) => (count.sockets > 0 ? count.seen_at : count.changed_at) >= time);
  }

  /** What all instances have reported. */
  async socketsOf(ids: readonly string[]): Promise<Groups<string | undefined, ReportedCount>> {
    const counts = new Groups<string | undefined, ReportedCount>();
    for (const chunk of chunksOf(ids)) {
      const rows = await this.storage.db
        .selectFrom('attendance')
        .innerJoin('instances', 'instances.id', 'attendance.instance_id')
        .select([
          'attendance.id',
          'sockets',
          'changed_at as changedAt',
          'seen_at as instanceSeenAt',
        ])
        .where('attendance.id', 'in', chunk)
        .execute();
      for (const row of rows) counts.add(row.id, row);
    }
    return counts;
  }

  /** How many of this instance's counts stand above zero. */
  async countOwn(): Promise<number> {
    const { count } = await this.storage.db
      .selectFrom('attendance')
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .where('instance_id', '=', this.instanceId)
      .where('sockets', '>', 0)
      .executeTakeFirstOrThrow();
    return count;
  }

  /** Forgets the instances that died, and the sockets that left, before `time`. */
  forgetBefore(time: number): Promise<void> {
    return this.storage.write(async (transaction) => {
      await transaction.deleteFrom('instances').where('seen_at', '<', time).execute();
      await transaction
        .deleteFrom('attendance')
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
