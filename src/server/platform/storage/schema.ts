import type { Kysely } from 'kysely';
import type { Seat } from '../../../protocol/events.ts';
import type { GameStatus } from '../../../protocol/record.ts';

export type Attendee = Seat | 'spectator';

/** The tables as of the last migration. Times are game time in milliseconds, unless named `wall`. */
export interface Tables {
  /** The truth about every game. The key (game_id, seq) settles each race. */
  events: { game_id: string; seq: number; body: string };
  /** Who holds the seats, and what lists and deadlines need; written with each event. */
  games: {
    id: string;
    creator_key: string;
    joiner_key: string | null;
    seq: number;
    status: GameStatus;
    listed: 0 | 1;
    deadline: number | null;
    created_wall: number;
    summary: string;
  };
  /** One row: the game time at the last heartbeat of any instance. */
  timeline: { game_time: number; wall: number };
  instances: { id: string; seen_at: number };
  presence: {
    game_id: string;
    instance_id: string;
    attendee: Attendee;
    sockets: number;
    changed_at: number;
  };
}

export type Db = Kysely<Tables>;
