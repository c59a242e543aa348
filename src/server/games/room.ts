import type { GameEvent, Result } from '../../protocol/events.ts';
import type { Action } from '../../protocol/messages.ts';
import type { Client } from '../platform/index.ts';
import { type Actor, Arbiter, MAKER_CHECK_MS } from './arbiter.ts';
import { Audience } from './audience.ts';
import { GameLog } from './game-log.ts';
import type { Hub } from './hub.ts';
import type { GameHead } from './store/heads.ts';

/** A game that nobody watches, or that is over, stays this long: asking again is then cheap. */
const LINGER_MS = 3000;
/** A clock that leave has stopped just short of its end is looked at no oftener than this. */
const LEAVE_CHECK_MS = 60_000;

/** One game on one instance, read when it is needed. Its tasks run one at a time. */
export class Room {
  readonly audience: Audience;
  #arbiter: Arbiter | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #tasks = 0;
  #usedAt = 0;

  constructor(
    readonly id: string,
    private readonly hub: Hub,
  ) {
    this.audience = new Audience(id, hub.time, hub.presence);
  }

  get loaded(): boolean {
    return this.#arbiter !== undefined;
  }

  /** Sends the events after `after`, and from then on each new one. */
  watch(client: Client, after: number, background?: boolean): Promise<void> {
    return this.#enqueue(async (arbiter) => {
      await arbiter.catchUp();
      const { seq } = arbiter.log.record;
      // A client that is ahead has seen a database since restored from a backup: it starts over.
      const from = after > seq ? 0 : after;
      const stored = from < seq ? await this.hub.store.reader.eventsAfter(this.id, from) : [];
      this.audience.add(client, stored.slice(0, seq - from), background);
    });
  }

  unwatch(client: Client): void {
    this.audience.remove(client);
    this.#leaveIfEmpty();
  }

  /** Resolves once the action's event is stored and sent. */
  act(client: Actor, action: Action, seen: number): Promise<void> {
    return this.#enqueue((arbiter) => arbiter.act(client, action, seen));
  }

  enforceDeadline(): Promise<void> {
    return this.#enqueue(async (arbiter) => {
      await arbiter.catchUp();
      const now = await arbiter.endIfOverdue();
      const { head } = arbiter.log;
      if (head.summary.status === 'over') return;
      if (head.summary.status === 'open' && (head.deadline ?? now) <= now)
        return this.hub.onPostponed({ ...head, deadline: now + MAKER_CHECK_MS });
      const leaveMs = await arbiter.leaveMs(now);
      const { deadline } = head;
      const later =
        deadline && leaveMs > 0 ? Math.max(deadline + leaveMs, now + LEAVE_CHECK_MS) : deadline;
      await this.hub.onPostponed({ ...head, deadline: later });
    });
  }

  end(result: Result): Promise<void> {
    return this.#enqueue((arbiter) => arbiter.end(result));
  }

  /** Another instance has stored something; if known, this event. Returns how the game stands. */
  refresh(event?: GameEvent): Promise<GameHead> {
    return this.#enqueue(async (arbiter) => {
      await arbiter.catchUp(event);
      return arbiter.log.head;
    });
  }

  unloadIfIdle(now: number): void {
    if (this.#tasks > 0 || !this.#arbiter) return;
    const { idleMs } = this.hub.limits;
    const needed = this.audience.size > 0 && this.#arbiter.log.record.status !== 'over';
    if (now - this.#usedAt > (needed ? idleMs : Math.min(idleMs, LINGER_MS))) this.unload();
  }

  /** The watchers stay; the game is read again when it is next needed. */
  unload(): void {
    this.#queue = this.#queue.then(() => {
      this.#arbiter = undefined;
      this.#leaveIfEmpty();
    });
  }

  async settled(): Promise<void> {
    await this.#queue;
  }

  #enqueue<Value>(task: (arbiter: Arbiter) => Promise<Value>): Promise<Value> {
    this.#tasks++;
    const done = this.#queue.then(() =>
      this.#arbiter ? task(this.#arbiter) : this.#load().then(task),
    );
    const leave = (): void => {
      this.#tasks--;
      this.#usedAt = performance.now();
      this.#leaveIfEmpty();
    };
    this.#queue = done.then(leave, leave);
    return done;
  }

  #leaveIfEmpty(): void {
    if (this.#tasks === 0 && this.audience.size === 0 && !this.#arbiter) this.hub.onEmpty(this);
  }

  async #load(): Promise<Arbiter> {
    const { log, events } = await GameLog.load(this.hub.store, this.id);
    this.#arbiter = new Arbiter(log, this.audience, this.hub);
    this.audience.publish(events.slice(this.audience.seq), log);
    if (typeof log.record.challenge.variant !== 'string') this.hub.onOwnRules(this);
    return this.#arbiter;
  }
}
