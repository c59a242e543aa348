// A game's row in `games` is not written for a plain move: that would be a second page to commit.
// Whoever needs the head of a running game counts the moves since then from its log.

import { type SelectQueryBuilder, sql } from 'kysely';
import type { GameEvent } from '../../../protocol/events.ts';
import type { GameRecord } from '../../../protocol/record.ts';
import type { GameSummary } from '../../../protocol/summary.ts';
import { opposite } from '../../../rules/piece.ts';
import type { Db, Tables } from '../../platform/index.ts';
import { type NewNames, renamedSummary } from './names.ts';

/** The keys of the principals that hold a game's seats. They never leave the server. */
export interface SeatKeys {
  readonly creator: string;
  readonly joiner?: string;
}

/** How a game stands after its last event. */
export interface GameHead {
  readonly summary: GameSummary;
  readonly keys: SeatKeys;
  readonly deadline: number | undefined;
}

type HeadRow = Tables['games'] & NewNames & { readonly last_seq: number };

/** Whether the event changes nothing in the summary but its number, the plies and the turn. */
export function isPlainMove(before: GameRecord, event: GameEvent): boolean {
  return event.type === 'moved' && !event.result && !Object.values(before.offers).some(Boolean);
}

export const LAST_SEQ = sql<number>`(select max(seq) from events where game_id = games.id)`;

export const NEW_NAMES = [
  sql<string | null>`(select name from new_names where player_key = creator_key)`.as('creator'),
  sql<string | null>`(select name from new_names where player_key = joiner_key)`.as('joiner'),
] as const;

export function selectHeads(db: Db): SelectQueryBuilder<Tables, 'games', HeadRow> {
  return db
    .selectFrom('games')
    .selectAll('games')
    .select([LAST_SEQ.as('last_seq'), ...NEW_NAMES]);
}

export function toHead(row: HeadRow): GameHead {
  const stored = renamedSummary(JSON.parse(row.summary), row);
  const plainMoves = row.last_seq - row.seq;
  const turn = plainMoves % 2 === 0 ? stored.turn : opposite(stored.turn);
  return {
    summary: { ...stored, seq: row.last_seq, plies: stored.plies + plainMoves, turn },
    keys: { creator: row.creator_key, joiner: row.joiner_key ?? undefined },
    deadline: row.deadline ?? undefined,
  };
}

export function toRow({ summary, keys, deadline }: GameHead): Omit<Tables['games'], 'origin'> {
  return {
    id: summary.id,
    creator_key: keys.creator,
    joiner_key: keys.joiner ?? null,
    seq: summary.seq,
    status: summary.status,
    listed: summary.listed ? 1 : 0,
    deadline: deadline ?? null,
    created_wall: summary.date,
    summary: JSON.stringify(summary),
  };
}
