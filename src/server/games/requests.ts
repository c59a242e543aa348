import type { GameRequest } from '../../protocol/messages.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { MINUTE_MS } from '../../protocol/terms.ts';
import type { Client } from '../platform/client.ts';
import type { Reply } from '../platform/subject.ts';
import { TokenBuckets } from '../platform/token-bucket.ts';
import type { Hub } from './hub.ts';
import type { Room } from './room.ts';

/** An offer of a rematch counts too: it starts the game if it crosses the opponent's. */
function mayStartGame(request: GameRequest): boolean {
  if (request.type !== 'act') return request.type === 'create';
  const { action } = request;
  return 'offer' in action && action.offer === 'rematch' && action.kind !== 'decline';
}

/** What sockets ask of games. Each watches at most one game at a time. */
export class GameRequests {
  readonly newGames: TokenBuckets;
  readonly #watched = new Map<Client, Room>();

  constructor(private readonly hub: Hub) {
    const { newGameBurst, newGamesPerMinute } = hub.limits;
    this.newGames = new TokenBuckets(newGameBurst, MINUTE_MS / newGamesPerMinute);
  }

  async answer(request: GameRequest, client: Client): Promise<Reply> {
    const { hub } = this;
    if (mayStartGame(request) && !this.newGames.take(client.address))
      throw new Refusal('too-many-games');
    switch (request.type) {
      case 'create':
        return { gameId: await hub.create(request.challenge, request.name, client.principal) };
      case 'watch': {
        this.#unwatch(client);
        const room = hub.room(request.gameId);
        this.#watched.set(client, room);
        await room.watch(client, request.after);
        break;
      }
      case 'unwatch':
        this.#unwatch(client);
        break;
      case 'lobby':
        if (request.on) await hub.lobby.add(client);
        else hub.lobby.remove(client);
        break;
      case 'my-games':
        await hub.ownGames.add(client);
        break;
      case 'act':
        await hub.room(request.gameId).act(client, request.action, request.seen);
        break;
    }
    return undefined;
  }

  end(client: Client): void {
    this.#unwatch(client);
    this.hub.lobby.remove(client);
    this.hub.ownGames.remove(client);
  }

  #unwatch(client: Client): void {
    this.#watched.get(client)?.unwatch(client);
    this.#watched.delete(client);
  }
}
