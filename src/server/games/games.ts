import type { GameEvent, Result, Seat } from '../../protocol/events.ts';
import { gameRequestSchema } from '../../protocol/messages.ts';
import { applyEvent, foldEvents } from '../../protocol/record.ts';
import type { Client } from '../platform/client.ts';
import type { Routes } from '../platform/http/routes.ts';
import type { Platform } from '../platform/platform.ts';
import type { Credentials, Principal } from '../platform/principal.ts';
import type { Db } from '../platform/storage/schema.ts';
import { handle, type Subject } from '../platform/subject.ts';
import type { Gate } from './admission.ts';
import type { LeaveReader } from './arbiter.ts';
import { lookersId } from './audience.ts';
import type { FinishedListener } from './finished.ts';
import { houseBotWith } from './house.ts';
import { Hub } from './hub.ts';
import { headOf, newPairing, type Pairing } from './new-game.ts';
import { ratedInPlay } from './rated-in-play.ts';
import { GameRequests } from './requests.ts';
import type { GameHead } from './store/heads.ts';
import { gamesOf } from './store/lists.ts';
import { LogReader } from './store/log-reader.ts';
import type { EventListener } from './store/log-writer.ts';

/** The subject of games, and all that other subjects may ask of it. */
export class Games implements Subject {
  readonly requests = [
    handle(gameRequestSchema, (request, client) => this.#requests.answer(request, client)),
  ];
  readonly routes: Routes = {
    'GET games/rated-in-play': (_, { principal }) =>
      ratedInPlay(this.platform.storage.db, principal.key),
  };
  readonly #hub: Hub;
  readonly #requests: GameRequests;

  constructor(private readonly platform: Platform) {
    this.#hub = new Hub(platform);
    this.#requests = new GameRequests(this.#hub, platform.limiter);
  }

  /** Seats two players in a game that begins if and when the transaction commits. Returns its id. */
  async startGame(transaction: Db, pairing: Pairing): Promise<string> {
    const game = newPairing(pairing, this.platform.time.now());
    await this.#hub.store.writer.insert(transaction, game);
    this.platform.storage.afterCommit(transaction, () => this.#hub.onStored(game.head));
    return game.head.summary.id;
  }

  /** Stops a game by a ruling, unless it is over, if and when the transaction commits. */
  async stopGame(transaction: Db, gameId: string, awarded?: Result['awarded']): Promise<void> {
    const { storage, time } = this.platform;
    const reader = new LogReader(transaction);
    // A move may win the race for the event's number.
    for (;;) {
      const before = await reader.head(gameId);
      const record = foldEvents(await reader.eventsAfter(gameId, 0));
      if (!before || record.status === 'over') return;
      const stamp = { seq: record.seq + 1, at: time.now() };
      const result = { reason: 'aborted', cause: 'ruling', awarded } as const;
      const event: GameEvent = { ...stamp, type: 'ended', result };
      const head = headOf(gameId, applyEvent(record, event), before.keys);
      if (await this.#hub.store.writer.appendIn(transaction, { head, event }))
        return storage.afterCommit(transaction, () => this.#hub.onStoredAside(head));
    }
  }

  /** The listener hears of every game that ends exactly once, on some instance, oldest first. */
  onFinished(listener: FinishedListener): void {
    this.#hub.finished.listeners.push(listener);
  }

  /** The listener is a part of each transaction that stores events. Moves wait for it. */
  onEvents(listener: EventListener): void {
    this.#hub.store.writer.listeners.push(listener);
  }

  /** Leave stops a player's clocks in games by days. */
  readLeaveWith(reader: LeaveReader): void {
    this.#hub.readLeave = reader;
  }

  /** Moves as the player of `key` would, who had seen the events up to `seen`. */
  moveFor(key: string, gameId: string, uci: string, seen: number): Promise<void> {
    const principal = { key, otherKeys: [], bot: false };
    const actor = { principal, roundTripMs: 0 };
    return this.#hub.room(gameId).act(actor, { kind: 'move', uci }, seen);
  }

  /** The games of these keys: those that go on, then the newest of the rest. */
  headsOf(keys: readonly string[]): Promise<GameHead[]> {
    return gamesOf(this.platform.storage.db, keys);
  }

  /** Those of the players who are connected to no instance. */
  absentOf(keys: readonly string[]): Promise<string[]> {
    return this.#hub.presence.absentOf(keys);
  }

  /** Whether the seat's player has the game before their eyes, on any device. */
  async isLooking(gameId: string, seat: Seat): Promise<boolean> {
    return (await this.absentOf([lookersId(gameId, seat)])).length === 0;
  }

  /** The gate is asked before anyone creates or joins a game, or gets a rematch. */
  addGate(gate: Gate): void {
    this.#hub.admission.gates.push(gate);
  }

  async identify({ secret }: Credentials): Promise<Principal | undefined> {
    return houseBotWith(secret);
  }

  onDisconnect(client: Client): void {
    this.#requests.end(client);
  }

  health(): Record<string, number> {
    return { gamesInMemory: this.#hub.gamesInMemory };
  }

  start(): Promise<void> {
    return this.#hub.start();
  }

  tick(): Promise<void> {
    return this.#hub.tick();
  }

  resync(): Promise<void> {
    return this.#hub.resync();
  }

  close(): Promise<void> {
    return this.#hub.close();
  }
}
