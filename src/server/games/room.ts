import type { EventBody, GameEvent, Result } from '../../protocol/events.ts';
import type { Action, Presence } from '../../protocol/messages.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { Client } from '../platform/client.ts';
import type { Limits } from '../platform/limits.ts';
import type { Principal } from '../platform/principal.ts';
import type { GameTime } from '../platform/time/game-time.ts';
import { type Admission, badgeOf } from './admission.ts';
import { Audience } from './audience.ts';
import { decide, overdueEvent } from './decide.ts';
import { type Extras, GameLog } from './game-log.ts';
import { newRematch, seatOf } from './new-game.ts';
import type { PresenceTracker } from './presence.ts';
import type { GameHead } from './store/log-writer.ts';
import type { GameStore } from './store/store.ts';

export interface RoomServices {
  readonly store: GameStore;
  readonly admission: Admission;
  readonly time: GameTime;
  readonly presence: PresenceTracker;
  readonly limits: Limits;
  /** This instance has stored an event. */
  onStored(head: GameHead): void;
  /** Nobody watches the room and nothing waits in it. */
  onEmpty(room: Room): void;
}

/**
 * One game on one instance. Its tasks run one at a time; between instances, the log's key lets
 * one event win each number, and the loser reads it and decides again.
 */
export class Room {
  readonly audience: Audience;
  #log: GameLog | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #tasks = 0;
  #usedAt = 0;

  constructor(
    readonly id: string,
    private readonly services: RoomServices,
  ) {
    this.audience = new Audience(id, services.time, services.presence);
  }

  get loaded(): boolean {
    return this.#log !== undefined;
  }

  /** Sends the events after `after`, and from then on each new one. */
  watch(client: Client, after: number): Promise<void> {
    return this.#enqueue(async (log) => {
      await this.#catchUp(log);
      // A client that is ahead has seen a database since restored from a backup: it starts over.
      const from = after > log.record.seq ? 0 : after;
      const stored = await this.services.store.reader.eventsAfter(this.id, from);
      this.audience.add(client, stored.slice(0, log.record.seq - from));
    });
  }

  unwatch(client: Client): void {
    this.audience.remove(client);
    this.#leaveIfEmpty();
  }

  /** Resolves once the action's event is stored and sent. */
  act({ principal }: Client, action: Action, seen: number): Promise<void> {
    return this.#enqueue(async (log) => {
      for (;;) {
        const now = await this.#endIfOverdue(log);
        const verdict = await this.#judge(log, now, principal, action, seen);
        if (verdict && !(verdict instanceof Refusal)) {
          if (await this.#carryOut(log, verdict, now, principal)) return;
        } else if (!(await this.#catchUp(log))) {
          // With no event to store, only a read proves that the verdict rests on the whole log.
          if (verdict) throw verdict;
          return;
        }
      }
    });
  }

  enforceDeadline(): Promise<void> {
    return this.#enqueue(async (log) => {
      await this.#catchUp(log);
      await this.#endIfOverdue(log);
    });
  }

  end(result: Result): Promise<void> {
    return this.#enqueue(async (log) => {
      const now = await this.#endIfOverdue(log);
      while (log.record.status !== 'over') await this.#append(log, { type: 'ended', result }, now);
    });
  }

  /** Another instance may have stored something. */
  refresh(): Promise<void> {
    return this.#enqueue(async (log) => void (await this.#catchUp(log)));
  }

  /** The watchers stay; the game is read again when it is next needed. */
  unloadIfIdle(): void {
    const idle = performance.now() - this.#usedAt > this.services.limits.idleMs;
    if (this.#tasks === 0 && (idle || this.#log?.record.status === 'over')) this.#log = undefined;
  }

  unload(): void {
    this.#queue = this.#queue.then(() => {
      this.#log = undefined;
    });
  }

  async settled(): Promise<void> {
    await this.#queue;
  }

  #enqueue(task: (log: GameLog) => Promise<void>): Promise<void> {
    this.#tasks++;
    const done = this.#queue
      .then(async () => task(this.#log ?? (await this.#load())))
      .finally(() => {
        this.#tasks--;
        this.#usedAt = performance.now();
        this.#leaveIfEmpty();
      });
    this.#queue = done.catch(() => {});
    return done;
  }

  #leaveIfEmpty(): void {
    if (this.#tasks === 0 && this.audience.size === 0) this.services.onEmpty(this);
  }

  async #load(): Promise<GameLog> {
    const { log, events } = await GameLog.load(this.services.store, this.id);
    this.#log = log;
    this.#publish(log, events.slice(this.audience.seq));
    return log;
  }

  async #judge(
    log: GameLog,
    now: number,
    principal: Principal,
    action: Action,
    seen: number,
  ): Promise<EventBody | Refusal | undefined> {
    const seat = seatOf(log.keys, principal);
    if (seat && action.kind === 'move' && (await log.hasMove(seat, action.uci, seen)))
      return undefined;
    let presence: Presence | undefined;
    if (action.kind === 'claim-win' || action.kind === 'claim-draw')
      presence = await this.services.presence.read(this.audience);
    try {
      return decide(log.situation(now), { action, seat, seen, presence });
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  }

  /** Returns a game time at which nothing was overdue. */
  async #endIfOverdue(log: GameLog): Promise<number> {
    for (;;) {
      const now = await this.services.time.confirmedNow();
      const ending = overdueEvent(log.situation(now), this.services.limits.eventsPerGame);
      if (!ending) return now;
      await this.#append(log, ending, now);
    }
  }

  /** As `#append`, but whoever takes a seat by this event is admitted first. */
  async #carryOut(log: GameLog, body: EventBody, now: number, by: Principal): Promise<boolean> {
    const { admission } = this.services;
    if (body.type === 'rematched') {
      const spawn = await newRematch(body.gameId, log.record, log.keys, now, admission);
      return this.#append(log, body, now, { spawn });
    }
    if (body.type !== 'joined') return this.#append(log, body, now);
    const { player } = await admission.admit(by, body.name, log.record.challenge, 'joiner');
    const joined = { ...body, name: player.name, badge: badgeOf(player) };
    return this.#append(log, joined, now, { joinerKey: player.key });
  }

  /** False if the race for the event's number was lost; the winner has then been read. */
  async #append(log: GameLog, body: EventBody, now: number, extras: Extras = {}): Promise<boolean> {
    const stored = await log.append(body, now, extras);
    if (!stored) {
      await this.#catchUp(log);
      return false;
    }
    this.#publish(log, [stored.event]);
    this.services.onStored(stored.head);
    if (stored.spawn) this.services.onStored(stored.spawn.head);
    return true;
  }

  async #catchUp(log: GameLog): Promise<boolean> {
    const events = await log.catchUp();
    this.#publish(log, events);
    return events.length > 0;
  }

  #publish(log: GameLog, events: GameEvent[]): void {
    if (events.length > 0) this.audience.publish(events, log.keys, log.record);
  }
}
