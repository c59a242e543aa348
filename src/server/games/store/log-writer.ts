import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { GameEvent } from '../../../protocol/events.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import {
  type Limits,
  type Notice,
  STATEMENT_ROWS,
  type Storage,
  type Tables,
  type Transaction,
} from '../../platform/index.ts';
import { type GameHead, LAST_SEQ, type SeatKeys, toRow } from './heads.ts';

/** A batch of this many events shows that more are on their way, and are worth a short wait. */
const BUSY_BATCH = 3;
const GATHER_MS = 8;

export interface NewGame {
  readonly head: GameHead;
  readonly events: readonly GameEvent[];
  /** Of the address that asked for it. */
  readonly origin?: string;
}

export interface Append {
  readonly head: GameHead;
  readonly event: GameEvent;
  /** A rematch, which comes to exist if and only if the event does. */
  readonly spawn?: NewGame;
  /** For a plain move, which spares the game's row: whether it brings the deadline forward. */
  readonly plainMove?: { readonly hastensDeadline: boolean };
}

export type StoredEvent = Pick<Append, 'head' | 'event'>;
export type EventListener = (
  transaction: Transaction,
  stored: readonly StoredEvent[],
) => Promise<void>;

interface Waiting {
  readonly append: Append;
  resolve(stored: boolean): void;
  reject(error: unknown): void;
}

const CHANGING_COLUMNS = ['seq', 'deadline', 'summary', 'joiner_key', 'status'] as const;

function eventRow({ summary }: GameHead, event: GameEvent): Tables['events'] {
  return { game_id: summary.id, seq: event.seq, body: JSON.stringify(event) };
}

function lastEventOf({ head, events }: NewGame): StoredEvent {
  return { head, event: events[events.length - 1] };
}

/** What other instances are told of a game. With a move in hand, they need read nothing. */
export type GameNews = readonly [keys: SeatKeys, move?: GameEvent];

function noticeOf({ summary, keys }: GameHead, event?: GameEvent): Notice {
  const data: GameNews = event?.type === 'moved' ? [keys, event] : [keys];
  return { about: 'game', id: summary.id, data };
}

/** Keeps a move and a postponement from passing each other unseen. SQLite writes no page for it. */
async function lockRows(transaction: Transaction, heads: readonly GameHead[]): Promise<void> {
  const gameIds = heads.map(({ summary }) => summary.id);
  await sql`update games set seq = seq where id in (${sql.join(gameIds)})`.execute(transaction);
}

/** Gathers the events of many games into one transaction, since the commit is what takes time. */
export class LogWriter {
  readonly listeners: EventListener[] = [];
  #waiting: Waiting[] = [];
  #flushing = false;

  constructor(private readonly storage: Storage) {}

  /** Resolves once committed; to false if another event already has that number. */
  append(append: Append): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ append, resolve, reject });
      this.#scheduleFlush();
    });
  }

  /** As `append`, but as a part of another transaction. */
  async appendIn(transaction: Transaction, append: Append): Promise<boolean> {
    return (await this.#store(transaction, [append])).size > 0;
  }

  /** Refused if its creator or address has too many open challenges. `check` may throw too. */
  create(
    game: NewGame,
    limits: Pick<Limits, 'openChallenges' | 'openChallengesPerAddress'>,
    check?: (transaction: Transaction) => Promise<void>,
  ): Promise<void> {
    const { creator } = game.head.keys;
    return this.storage.write(async (transaction) => {
      await check?.(transaction);
      // So that two requests cannot both pass the count.
      await transaction.lock(creator);
      const open = transaction
        .selectFrom('games')
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .where('status', '=', sql.lit('open'));
      const ofAddress = open.where('origin', '=', game.origin ?? '');
      for (const [query, most, whose] of [
        [open.where('creator_key', '=', creator), limits.openChallenges, 'a player'],
        [ofAddress, limits.openChallengesPerAddress, 'an address'],
      ] as const)
        if ((await query.executeTakeFirstOrThrow()).count >= most)
          throw new Refusal('too-many-challenges', `the limit is ${most} for ${whose}`);
      await this.insert(transaction, game);
    });
  }

  /** For a game whose stored deadline has proved too early. */
  async postponeDeadline(head: GameHead): Promise<void> {
    const { summary, deadline } = head;
    await this.storage.write(async (transaction) => {
      await lockRows(transaction, [head]);
      await transaction
        .updateTable('games')
        .set({ deadline: deadline ?? null })
        .where('id', '=', summary.id)
        .where(LAST_SEQ, '=', summary.seq)
        .execute();
    });
  }

  async insert(transaction: Transaction, game: NewGame): Promise<void> {
    await this.#insertLog(transaction, game);
    await this.#saveHeads(transaction, [game.head], game.origin);
    await transaction.notify([noticeOf(game.head)]);
    await this.#tell(transaction, [lastEventOf(game)]);
  }

  async #tell(transaction: Transaction, stored: readonly StoredEvent[]): Promise<void> {
    if (stored.length > 0)
      for (const listener of this.listeners) await listener(transaction, stored);
  }

  #scheduleFlush(): void {
    if (this.#flushing || this.#waiting.length === 0) return;
    this.#flushing = true;
    void this.#flush();
  }

  async #flush(): Promise<void> {
    const startedAt = performance.now();
    // Taken as late as possible, so that it holds all that has arrived by then.
    let batch: Waiting[] | undefined;
    try {
      const stored = await this.storage.write((transaction) => {
        batch = this.#takeBatch();
        return this.#store(
          transaction,
          batch.map(({ append }) => append),
        );
      });
      for (const { append, resolve } of batch ?? []) resolve(stored.has(append.head.summary.id));
    } catch (error) {
      for (const { reject } of batch ?? this.#takeBatch()) reject(error);
    }
    const isBusy = (batch?.length ?? 0) >= BUSY_BATCH;
    const restMs = startedAt + GATHER_MS - performance.now();
    if (isBusy && restMs >= 1) await sleep(restMs);
    this.#flushing = false;
    this.#scheduleFlush();
  }

  /** One event a game, in the order of their ids, so that two instances cannot deadlock. */
  #takeBatch(): Waiting[] {
    const batch = new Map<string, Waiting>();
    this.#waiting = this.#waiting.filter((waiting) => {
      const { id } = waiting.append.head.summary;
      if (batch.size === STATEMENT_ROWS || batch.has(id)) return true;
      batch.set(id, waiting);
      return false;
    });
    return [...batch].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, waiting]) => waiting);
  }

  /** Returns the games whose event was stored. */
  async #store(transaction: Transaction, batch: readonly Append[]): Promise<Set<string>> {
    const events = this.storage.backend.tableOf(
      { game_id: 'text', seq: 'integer', body: 'text' },
      batch.map(({ head, event }) => Object.values(eventRow(head, event))),
    );
    // SQLite needs the `where` to tell this `on` from that of a join.
    const { rows } = await sql<{ game_id: string }>`
      insert into events (game_id, seq, body) select * from ${events} as given where true
      on conflict do nothing returning game_id`.execute(transaction);
    const stored = new Set(rows.map((row) => row.game_id));
    const hastened: GameHead[] = [];
    const changed: GameHead[] = [];
    const notices: Notice[] = [];
    const told: StoredEvent[] = [];
    const finished: Tables['finished'][] = [];
    for (const { head, event, spawn, plainMove } of batch) {
      if (!stored.has(head.summary.id)) continue;
      if (!plainMove) changed.push(head);
      else if (plainMove.hastensDeadline) hastened.push(head);
      notices.push(noticeOf(head, event));
      told.push({ head, event });
      if ('result' in event && event.result)
        finished.push({ game_id: head.summary.id, wall: Date.now() });
      if (!spawn) continue;
      await this.#insertLog(transaction, spawn);
      changed.push(spawn.head);
      notices.push(noticeOf(spawn.head));
      told.push(lastEventOf(spawn));
    }
    await this.#hastenDeadlines(transaction, hastened);
    await this.#saveHeads(transaction, changed);
    await transaction.insert('finished', finished);
    await transaction.notify(notices);
    await this.#tell(transaction, told);
    return stored;
  }

  async #insertLog(transaction: Transaction, { head, events }: NewGame): Promise<void> {
    const rows = events.map((event) => eventRow(head, event));
    await transaction.insert('events', rows);
  }

  /** A stored deadline may be too early, but never too late. So most moves write none. */
  async #hastenDeadlines(transaction: Transaction, heads: readonly GameHead[]): Promise<void> {
    if (heads.length === 0) return;
    await lockRows(transaction, heads);
    const deadlines = this.storage.backend.tableOf(
      { id: 'text', deadline: 'bigint' },
      heads.map(({ summary, deadline }) => [summary.id, deadline]),
    );
    await sql`
      update games set deadline = given.deadline from ${deadlines} as given
      where games.id = given.id and coalesce(given.deadline < games.deadline, true)`.execute(
      transaction,
    );
  }

  async #saveHeads(
    transaction: Transaction,
    heads: readonly GameHead[],
    origin: string | null = null,
  ): Promise<void> {
    if (heads.length === 0) return;
    await transaction
      .insertInto('games')
      .values(heads.map((head) => ({ origin, ...toRow(head) })))
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet(({ ref }) => ({
          ...Object.fromEntries(
            CHANGING_COLUMNS.map((column) => [column, ref(`excluded.${column}`)]),
          ),
          origin: sql`case when excluded.status <> 'over' then games.origin end`,
        })),
      )
      .execute();
  }
}
