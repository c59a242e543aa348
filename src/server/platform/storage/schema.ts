import type { Kysely } from 'kysely';

/**
 * The tables as of the last migration. Each subject adds its own, by declaring this interface again.
 * Times are game time in milliseconds, unless named `wall`.
 */
export interface Tables {
  /** One row: the game time at the last heartbeat of any instance, and how long it will stand. */
  timeline: {
    game_time: number;
    wall: number;
    grace: number;
    /** A restore asks the servers to stay closed until then. */
    closed_until_wall: number;
  };
  triagonal_migrations: { name: string; timestamp: string };
  instances: { id: string; seen_at: number };
}

/** A connection as Kysely gives it. Subjects get a `Db` or a `Transaction`. */
export type Sql = Kysely<Tables>;
