import type { Result, Seat } from '../../protocol/events.ts';
import { gameRequestSchema } from '../../protocol/messages.ts';
import { foldEvents, type GameRecord } from '../../protocol/record.ts';
import type { Client } from '../platform/client.ts';
import type { Platform } from '../platform/platform.ts';
import type { Principal } from '../platform/principal.ts';
import type { Db } from '../platform/storage/schema.ts';
import { handle, type Subject } from '../platform/subject.ts';
import type { Gate } from './admission.ts';
import type { FinishedListener } from './finished.ts';
import { Hub } from './hub.ts';
import { newPairing, type Pairing, seatOf } from './new-game.ts';
import { GameRequests } from './requests.ts';

/** The subject of games, and all that other subjects may ask of it. */
export class Games implements Subject {
  readonly requests = [
    handle(gameRequestSchema, (request, client) => this.#requests.answer(request, client)),
  ];
  readonly #hub: Hub;
  readonly #requests: GameRequests;

  constructor(private readonly platform: Platform) {
    this.#hub = new Hub(platform);
    this.#requests = new GameRequests(this.#hub);
  }

  /** Seats two players in a game that begins if and when the transaction commits. Returns its id. */
  async startGame(transaction: Db, pairing: Pairing): Promise<string> {
    const game = newPairing(pairing, this.platform.time.now());
    await this.#hub.store.writer.insert(transaction, game);
    this.platform.storage.afterCommit(transaction, () => this.#hub.onStored(game.head));
    return game.head.summary.id;
  }

  /** Does nothing to a game that is already over. Not for use inside a transaction. */
  end(gameId: string, result: Result): Promise<void> {
    return this.#hub.room(gameId).end(result);
  }

  /** The listener hears of every game that ends exactly once, on some instance, oldest first. */
  onFinished(listener: FinishedListener): void {
    this.#hub.finished.listeners.push(listener);
  }

  /** The gate is asked before anyone creates or joins a game, or gets a rematch. */
  addGate(gate: Gate): void {
    this.#hub.admission.gates.push(gate);
  }

  async record(gameId: string): Promise<GameRecord | undefined> {
    const events = await this.#hub.store.reader.eventsAfter(gameId, 0);
    return events.length > 0 ? foldEvents(events) : undefined;
  }

  async seatOf(gameId: string, principal: Principal): Promise<Seat | undefined> {
    const head = await this.#hub.store.reader.head(gameId);
    return head && seatOf(head.keys, principal);
  }

  /** Has every instance forget its copy of games whose rows the transaction has rewritten. */
  async reload(transaction: Db, gameIds: readonly string[]): Promise<void> {
    for (const id of gameIds)
      await this.platform.storage.announce(transaction, { about: 'rewritten', id });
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
    this.#requests.newGames.forgetFull();
    return this.#hub.tick();
  }

  resync(): Promise<void> {
    return this.#hub.resync();
  }

  close(): Promise<void> {
    return this.#hub.close();
  }
}
