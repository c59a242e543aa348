import { performance } from 'node:perf_hooks';
import type { Challenge } from '../../protocol/events.ts';
import { gameRequestSchema } from '../../protocol/messages.ts';
import { MINUTE_MS } from '../../protocol/terms.ts';
import {
  type Client,
  type Credentials,
  every,
  type GameTime,
  handle,
  type Limits,
  originOf,
  type Platform,
  type Principal,
  type Routes,
  type Subject,
  type Transaction,
} from '../platform/index.ts';
import { Admission } from './admission.ts';
import type { LeaveReader } from './arbiter.ts';
import { Capacity } from './capacity.ts';
import { Deadlines } from './deadlines.ts';
import { Departures } from './departures.ts';
import { FinishedGames } from './finished.ts';
import { houseBotWith } from './house.ts';
import { Lobby } from './lobby.ts';
import { newChallenge } from './new-game.ts';
import { OwnGames } from './own-games.ts';
import { PresenceTracker } from './presence.ts';
import { ratedInPlay } from './rated-in-play.ts';
import { GameRequests } from './requests.ts';
import { Room } from './room.ts';
import type { GameHead } from './store/heads.ts';
import type { GameNews } from './store/log-writer.ts';
import { createGameStore, type GameStore } from './store/store.ts';
import { BOT_ORIGIN } from './store/tables.ts';

/** Longer than any game waits for its first move, after which it is asked who has been there. */
const FORGET_AFTER_MS = 70 * MINUTE_MS;

/** The games of one instance, and the chores that keep them in step with the database. */
export class Hub implements Subject {
  readonly #requests = new GameRequests(this);
  readonly requests = [
    handle(gameRequestSchema, (request, client) => this.#requests.answer(request, client)),
  ];
  readonly routes: Routes = {
    'GET games/rated-in-play': (_, { principal }) =>
      ratedInPlay(this.platform.storage.db, principal.key),
  };
  readonly time: GameTime;
  readonly limits: Limits;
  readonly store: GameStore;
  readonly presence: PresenceTracker;
  readonly lobby: Lobby;
  readonly ownGames: OwnGames;
  readonly finished: FinishedGames;
  readonly capacity: Capacity;
  readonly admission = new Admission();
  readLeave: LeaveReader = async () => 0;
  readonly #rooms = new Map<string, Room>();
  /** In the order in which they were read. */
  readonly #withOwnRules = new Set<Room>();
  readonly #deadlines: Deadlines;
  readonly #departures: Departures;
  #knownInstances = '';
  readonly #forgetTheDeparted = every(MINUTE_MS, () =>
    this.store.presence.forgetBefore(this.time.now() - FORGET_AFTER_MS),
  );
  #lastUse = performance.eventLoopUtilization();

  constructor(readonly platform: Platform) {
    const { storage, time, limits, report } = platform;
    this.time = time;
    this.limits = limits;
    this.store = createGameStore(storage, time.instanceId);
    this.capacity = new Capacity(
      () => this.#rooms.size >= limits.games && this.health().gamesInMemory >= limits.games,
    );
    this.ownGames = new OwnGames(storage.db);
    this.finished = new FinishedGames(storage, report);
    this.presence = new PresenceTracker(this.store.presence, platform);
    this.lobby = new Lobby(storage.db, this.presence);
    this.#deadlines = new Deadlines(this.store.reader, time, (gameId) => {
      this.room(gameId).enforceDeadline().catch(report);
    });
    storage.onNotice('presence', ({ id }) => this.presence.refresh(id));
    this.#departures = new Departures(storage, (id, result) => this.room(id).end(result), report);
    storage.onNotice('renamed', ({ id }) => {
      for (const room of this.#rooms.values())
        if (room.audience.keys?.creator === id || room.audience.keys?.joiner === id) room.unload();
    });
    storage.onNotice('game', ({ id, data }) => this.#onNews(id, data as GameNews).catch(report));
  }

  health(): { gamesInMemory: number } {
    let gamesInMemory = 0;
    for (const room of this.#rooms.values()) if (room.loaded) gamesInMemory++;
    return { gamesInMemory };
  }

  async identify({ secret }: Credentials): Promise<Principal | undefined> {
    return houseBotWith(secret);
  }

  onDisconnect(client: Client): void {
    this.#requests.end(client);
  }

  start(): Promise<void> {
    return this.#deadlines.lookAhead();
  }

  /** Give the room a task at once: an empty one is dropped when its last task ends. */
  room(gameId: string): Room {
    const room = this.#rooms.get(gameId) ?? new Room(gameId, this);
    this.#rooms.set(gameId, room);
    return room;
  }

  async create(
    challenge: Challenge,
    name: string,
    { principal, address }: Pick<Client, 'principal' | 'address'>,
    check?: (transaction: Transaction) => Promise<void>,
  ): Promise<string> {
    const admitted = await this.admission.admit(principal, name, { challenge, seat: 'creator' });
    const game = newChallenge(challenge, admitted, await this.time.confirmedNow());
    const origin = `${principal.bot ? BOT_ORIGIN : ''}${originOf(address)}`;
    await this.store.writer.create({ ...game, origin }, this.limits, check);
    this.onStored(game.head);
    return game.head.summary.id;
  }

  /** This instance has stored an event. */
  onStored(head: GameHead): void {
    const { id: gameId, seq, status } = head.summary;
    this.platform.log.debug({ gameId, seq, status }, 'Event stored');
    this.#deadlines.set(gameId, head.deadline);
    this.ownGames.publish(head);
    if (status === 'over') this.finished.drain();
  }

  /** This instance has stored an event without the game's room. */
  onStoredAside(head: GameHead): void {
    this.onStored(head);
    this.#rooms.get(head.summary.id)?.refresh().catch(this.platform.report);
  }

  /** The game's deadline was looked into, and is later. */
  async onPostponed(head: GameHead): Promise<void> {
    this.#deadlines.set(head.summary.id, head.deadline);
    await this.store.writer.postponeDeadline(head);
  }

  /** The room has read a game that brings rules of its own. */
  onOwnRules(room: Room): void {
    const rooms = this.#withOwnRules;
    rooms.delete(room);
    const [oldest] = rooms.add(room);
    if (rooms.size > this.limits.ruleFiles && rooms.delete(oldest)) oldest.unload();
  }

  /** Nobody watches the room, nothing waits in it, and it holds no game. */
  onEmpty(room: Room): void {
    this.#withOwnRules.delete(room);
    if (this.#rooms.get(room.id) === room) this.#rooms.delete(room.id);
  }

  async close(): Promise<void> {
    this.#deadlines.close();
    await this.#departures.close();
    await Promise.all([...this.#rooms.values()].map((room) => room.settled()));
    await this.finished.close();
    await this.presence.close();
  }

  async tick(): Promise<void> {
    const now = performance.now();
    for (const room of this.#rooms.values()) room.unloadIfIdle(now);
    this.capacity.review(performance.eventLoopUtilization(this.#lastUse).utilization);
    this.#lastUse = performance.eventLoopUtilization();
    this.finished.drain();
    this.#departures.tick();
    await this.#deadlines.lookAhead();
    const instances = this.time.instances.join();
    if (instances !== this.#knownInstances) this.presence.refreshAll();
    this.#knownInstances = instances;
    await this.presence.flush();
    await this.lobby.refresh();
    await this.#forgetTheDeparted();
  }

  async resync(): Promise<void> {
    await this.presence.reportAgainIfForgotten();
    this.presence.refreshAll();
    for (const [gameId, seq] of await this.store.reader.lastSeqs([...this.#rooms.keys()])) {
      const room = this.#rooms.get(gameId);
      if (room && room.audience.seq < seq) await room.refresh();
    }
    await this.ownGames.refreshAll();
  }

  async #onNews(gameId: string, [keys, move]: GameNews): Promise<void> {
    const room = this.#rooms.get(gameId);
    if (room) this.ownGames.publish(await room.refresh(move));
    else await this.ownGames.refresh(gameId, keys);
  }
}
