import type { ClientRequest } from '../../../protocol/messages.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import type { Client } from '../../games/client.ts';
import type { Hub } from '../../games/hub.ts';
import type { Room } from '../../games/room.ts';

/** An offer of a rematch counts too: it starts the game if it crosses the opponent's. */
function mayStartGame(request: ClientRequest): boolean {
  if (request.type !== 'act') return request.type === 'create';
  const { action } = request;
  return 'offer' in action && action.offer === 'rematch' && action.kind !== 'decline';
}

/** What one socket's guest asks for and follows. It watches at most one game at a time. */
export class Session {
  #room: Room | undefined;

  constructor(
    private readonly hub: Hub,
    private readonly client: Client,
    private readonly mayCreate: () => boolean,
  ) {}

  /** Returns the id of a game that was created. */
  async handle(request: ClientRequest): Promise<string | undefined> {
    const { hub, client } = this;
    if (mayStartGame(request) && !this.mayCreate()) throw new Refusal('too-many-games');
    switch (request.type) {
      case 'create':
        return hub.create(request.challenge, request.name, client.guestKey);
      case 'watch':
        this.#unwatch();
        this.#room = hub.room(request.gameId);
        await this.#room.watch(client, request.after);
        break;
      case 'unwatch':
        this.#unwatch();
        break;
      case 'lobby':
        if (request.on) await hub.lobby.add(client);
        else hub.lobby.remove(client);
        break;
      case 'my-games':
        await hub.ownGames.add(client);
        break;
      case 'act':
        await hub.room(request.gameId).act(client.guestKey, request.action, request.seen);
        break;
    }
    return undefined;
  }

  end(): void {
    this.#unwatch();
    this.hub.lobby.remove(this.client);
    this.hub.ownGames.remove(this.client);
  }

  #unwatch(): void {
    this.#room?.unwatch(this.client);
    this.#room = undefined;
  }
}
