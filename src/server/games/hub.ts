import type { FastifyBaseLogger } from 'fastify';
import type { Challenge } from '../../protocol/events.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { MINUTE_MS } from '../../protocol/terms.ts';
import type { Limits } from '../limits.ts';
import { causeOf } from '../platform/cause.ts';
import type { Notice } from '../platform/storage/backend.ts';
import type { GameHead } from '../platform/storage/log-writer.ts';
import type { Storage } from '../platform/storage/storage.ts';
import { Deadlines } from './deadlines.ts';
import { GameTime } from './game-time.ts';
import { Lobby } from './lobby.ts';
import { newChallenge } from './new-game.ts';
import { OwnGames } from './own-games.ts';
import { PresenceTracker } from './presence.ts';
import { Room, type RoomServices } from './room.ts';

const TICK_MS = 1000;
const FORGET_AFTER_MS = 10 * MINUTE_MS;

/** The games of one instance, and the chores that keep them in step with the database. */
export class Hub implements RoomServices {
  readonly time: GameTime;
  readonly presence: PresenceTracker;
  readonly lobby: Lobby;
  readonly ownGames: OwnGames;
  /** Why the database last failed, until a tick has passed without failure. */
  failure: string | undefined;
  readonly #rooms = new Map<string, Room>();
  readonly #deadlines: Deadlines;
  #mustResync = false;
  #knownInstances = '';
  #forgotAt = 0;
  #ticker: NodeJS.Timeout | undefined;
  #ticking: Promise<void> | undefined;

  constructor(
    readonly storage: Storage,
    readonly limits: Limits,
    private readonly log: FastifyBaseLogger,
  ) {
    this.time = new GameTime(storage.instances);
    this.lobby = new Lobby(storage.reader);
    this.ownGames = new OwnGames(storage.reader);
    this.presence = new PresenceTracker({
      store: storage.instances,
      time: this.time,
      claimAfterMs: limits.claimAfterMs,
      audienceOf: (gameId) => this.#rooms.get(gameId)?.audience,
      onFailure: this.onFailure,
    });
    this.#deadlines = new Deadlines(storage.reader, this.time, (gameId) => {
      this.room(gameId).enforceDeadline().catch(this.onFailure);
    });
  }

  get gamesInMemory(): number {
    let count = 0;
    for (const room of this.#rooms.values()) if (room.loaded) count++;
    return count;
  }

  async start(): Promise<void> {
    const { backend } = this.storage;
    await this.time.beat(!(await backend.othersAreRunning()));
    await backend.listen({
      onNotice: (notice) => this.#onNotice(notice),
      onGap: () => {
        this.#mustResync = true;
      },
    });
    await this.#deadlines.lookAhead();
    this.#ticker = setInterval(() => {
      // The heartbeat does not wait for the chores: if it were late, game time would stop.
      this.time.beat().catch(this.onFailure);
      this.#ticking ??= this.#tick()
        .catch(this.onFailure)
        .finally(() => {
          this.#ticking = undefined;
        });
    }, TICK_MS);
  }

  /** Give the room a task at once: an empty one is dropped when its last task ends. */
  room(gameId: string): Room {
    const room = this.#rooms.get(gameId) ?? new Room(gameId, this);
    this.#rooms.set(gameId, room);
    return room;
  }

  async create(challenge: Challenge, name: string, guestKey: string): Promise<string> {
    const game = newChallenge(challenge, name, guestKey, await this.time.confirmedNow());
    if (!(await this.storage.writer.create(game, this.limits.openChallenges)))
      throw new Refusal('too-many-challenges', `the limit is ${this.limits.openChallenges}`);
    this.onStored(game.head);
    return game.head.summary.id;
  }

  onStored(head: GameHead): void {
    const { id: gameId, seq, status } = head.summary;
    this.log.debug({ gameId, seq, status }, 'Event stored');
    this.#deadlines.set(gameId, head.deadline);
    this.ownGames.publish(head);
  }

  onEmpty(room: Room): void {
    if (this.#rooms.get(room.id) === room) this.#rooms.delete(room.id);
  }

  /** A commit that seemed to fail may have happened, so everything is read again afterwards. */
  readonly onFailure = (error: unknown): void => {
    const cause = causeOf(error);
    if (cause !== this.failure) this.log.error({ cause }, 'The database failed');
    this.failure = cause;
    this.#mustResync = true;
  };

  async close(): Promise<void> {
    clearInterval(this.#ticker);
    this.#deadlines.close();
    await Promise.all([this.#ticking, ...[...this.#rooms.values()].map((room) => room.settled())]);
    await this.presence.close().catch(this.onFailure);
  }

  #onNotice(notice: Notice): void {
    const room = this.#rooms.get(notice.gameId);
    if (notice.about === 'presence') {
      if (room) this.presence.refresh(room.id);
      return;
    }
    room?.refresh().catch((error) => error instanceof Refusal || this.onFailure(error));
    this.ownGames.refresh(notice.gameId, notice.guestKeys).catch(this.onFailure);
  }

  async #tick(): Promise<void> {
    for (const room of this.#rooms.values()) room.unloadIfIdle();
    await this.time.beat();
    await this.#deadlines.lookAhead();
    const instances = this.time.instances.join();
    if (this.#mustResync || instances !== this.#knownInstances)
      for (const gameId of this.#rooms.keys()) this.presence.refresh(gameId);
    this.#knownInstances = instances;
    if (this.#mustResync) await this.#resync();
    await this.presence.flush();
    await this.lobby.refresh();
    await this.#forgetTheDeparted();
    if (this.failure === undefined || this.#mustResync) return;
    this.failure = undefined;
    this.log.info('The database works again');
  }

  async #resync(): Promise<void> {
    this.#mustResync = false;
    for (const { audience } of this.#rooms.values()) audience.reportAgain();
    for (const [gameId, seq] of await this.storage.reader.lastSeqs([...this.#rooms.keys()])) {
      const room = this.#rooms.get(gameId);
      if (room && room.audience.seq < seq) await room.refresh();
    }
    await this.ownGames.refreshAll();
  }

  async #forgetTheDeparted(): Promise<void> {
    const now = this.time.now();
    if (now - this.#forgotAt < MINUTE_MS) return;
    this.#forgotAt = now;
    await this.storage.instances.forgetBefore(now - FORGET_AFTER_MS);
  }
}
