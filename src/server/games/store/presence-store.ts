import {
  chunksOf,
  forgetInstances,
  Groups,
  lastBeatOf,
  type Storage,
} from '../../platform/index.ts';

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

/** When those sockets were last known to be open. */
export function lastHeard({ sockets, instanceSeenAt, changedAt }: ReportedCount): number {
  return sockets > 0 ? instanceSeenAt : changedAt;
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
        await transaction.upsert('attendance', ['id', 'instance_id'], rows);
        await transaction.notify(chunk.map(({ id }) => ({ about: 'presence', id })));
      });
    }
  }

  /** On any instance, as far back as departures are remembered. */
  async wasConnectedSince(key: string, time: number): Promise<boolean> {
    return [...(await this.socketsOf([key])).get(key)].some((count) => lastHeard(count) >= time);
  }

  /** What all instances have reported. */
  async socketsOf(ids: readonly string[]): Promise<Groups<string | undefined, ReportedCount>> {
    const counts = new Groups<string | undefined, ReportedCount>();
    for (const chunk of chunksOf(ids)) {
      const rows = await this.storage.db
        .selectFrom('attendance')
        .select(['id', 'sockets', 'changed_at as changedAt'])
        .select(lastBeatOf('instance_id').as('instanceSeenAt'))
        .where('id', 'in', chunk)
        .execute();
      for (const row of rows) if (row.instanceSeenAt !== null) counts.add(row.id, row);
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
      await forgetInstances(transaction, time);
      await transaction
        .deleteFrom('attendance')
        .where((is) =>
          is.or([
            is.and([is('sockets', '=', 0), is('changed_at', '<', time)]),
            is(lastBeatOf('instance_id'), 'is', null),
          ]),
        )
        .execute();
    });
  }
}
