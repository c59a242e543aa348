import type { GameEvent, Result, Seat } from '../../protocol/events.ts';
import { applyEvent, foldEvents } from '../../protocol/record.ts';
import type { Platform, Subject, Transaction } from '../platform/index.ts';
import type { Gate } from './admission.ts';
import type { LeaveReader } from './arbiter.ts';
import { lookersId } from './audience.ts';
import type { FinishedListener } from './finished.ts';
import { Hub } from './hub.ts';
import { headOf, newPairing, type Pairing } from './new-game.ts';
import { LogReader } from './store/log-reader.ts';
import type { EventListener } from './store/log-writer.ts';

/** What other subjects may ask of the games that this instance runs. */
export class Games {
  readonly subject: Subject;
  readonly #hub: Hub;

  constructor(private readonly platform: Platform) {
    this.subject = this.#hub = new Hub(platform);
  }

  /** Seats two players in a game that begins if and when the transaction commits. Returns its id. */
  async startGame(transaction: Transaction, pairing: Pairing): Promise<string> {
    const game = newPairing(pairing, this.platform.time.now());
    await this.#hub.store.writer.insert(transaction, game);
    transaction.afterCommit(() => this.#hub.onStored(game.head));
    return game.head.summary.id;
  }

  /** Stops a game by a ruling, unless it is over, if and when the transaction commits. */
  async stopGame(
    transaction: Transaction,
    gameId: string,
    awarded?: Result['awarded'],
  ): Promise<void> {
    const reader = new LogReader(transaction);
    // A move may win the race for the event's number.
    for (;;) {
      const before = await reader.head(gameId);
      const record = foldEvents(await reader.eventsAfter(gameId, 0));
      if (!before || record.status === 'over') return;
      const stamp = { seq: record.seq + 1, at: this.platform.time.now() };
      const result = { reason: 'aborted', cause: 'ruling', awarded } as const;
      const event: GameEvent = { ...stamp, type: 'ended', result };
      const head = headOf(gameId, applyEvent(record, event), before.keys);
      if (await this.#hub.store.writer.appendIn(transaction, { head, event }))
        return transaction.afterCommit(() => this.#hub.onStoredAside(head));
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
}
