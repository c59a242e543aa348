import type { GameRequest } from '../../protocol/messages.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { type Client, keysOf, type Reply } from '../platform/index.ts';
import { isHouseKey } from './house.ts';
import type { Hub } from './hub.ts';
import { pair } from './pair.ts';
import type { Room } from './room.ts';

/** An offer of a rematch counts too: it starts the game if it crosses the opponent's. */
function mayCreateGame(request: GameRequest): boolean {
  if (request.type !== 'act') return request.type === 'create' || request.type === 'pair';
  const { action } = request;
  return 'offer' in action && action.offer === 'rematch' && action.kind !== 'decline';
}

/** What sockets ask of games. From its first request on, a socket's player counts as present. */
export class GameRequests {
  readonly #watched = new Map<Client, Room[]>();

  constructor(private readonly hub: Hub) {}

  async answer(request: GameRequest, client: Client): Promise<Reply> {
    const { hub } = this;
    if (!this.#watched.has(client)) this.#arrive(client);
    if (mayCreateGame(request)) {
      hub.capacity.refuseIfFull();
      if (!isHouseKey(client.principal.key))
        await hub.platform.limiter.count('newGames', client.address);
    }
    switch (request.type) {
      case 'create':
        return { gameId: await hub.create(request.challenge, request.name, client) };
      case 'pair':
        return { gameId: await pair(hub, request, client) };
      case 'watch':
        this.#unwatch(client, request.gameId);
        await this.#watch(client, request.gameId, request.after, request.background);
        break;
      case 'unwatch':
        this.#unwatch(client, request.gameId);
        break;
      case 'lobby':
        if (request.on) await hub.lobby.add(client);
        else hub.lobby.remove(client);
        break;
      case 'my-games':
        await hub.ownGames.add(client);
        break;
      case 'act': {
        if (request.action.kind === 'join') await this.#beforeJoining(client, request.gameId);
        const askedAt = performance.now();
        await hub.room(request.gameId).act(client, request.action, request.seen);
        if (request.action.kind === 'move') hub.capacity.note(performance.now() - askedAt);
        break;
      }
    }
    return undefined;
  }

  end(client: Client): void {
    if (!this.#watched.has(client)) return;
    this.#unwatch(client);
    this.#watched.delete(client);
    for (const key of keysOf(client.principal)) this.hub.presence.count(key, -1);
    this.hub.lobby.remove(client);
    this.hub.ownGames.remove(client);
  }

  /** A bot posts a new challenge for each that is taken, so taking one counts as making one. */
  async #beforeJoining({ address }: Client, gameId: string): Promise<void> {
    this.hub.capacity.refuseIfBehind();
    const head = await this.hub.store.reader.head(gameId);
    if (head?.summary.badges?.creator?.bot)
      await this.hub.platform.limiter.count('newGames', address);
  }

  #arrive(client: Client): void {
    this.#watched.set(client, []);
    for (const key of keysOf(client.principal)) this.hub.presence.count(key, 1);
  }

  async #watch(client: Client, gameId: string, after: number, background?: boolean): Promise<void> {
    const rooms = this.#watched.get(client) ?? [];
    const { watchedGames } = this.hub.limits;
    if (rooms.length >= watchedGames)
      throw new Refusal('too-many-topics', `the limit is ${watchedGames} games`);
    const room = this.hub.room(gameId);
    await room.watch(client, after, background);
    this.#watched.set(client, rooms.concat(room));
  }

  /** One game, or else all. */
  #unwatch(client: Client, gameId?: string): void {
    const rooms = this.#watched.get(client) ?? [];
    const stays = ({ id }: Room): boolean => gameId !== undefined && id !== gameId;
    for (const room of rooms) if (!stays(room)) room.unwatch(client);
    this.#watched.set(client, rooms.filter(stays));
  }
}
