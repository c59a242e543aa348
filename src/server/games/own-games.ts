import type { OwnGame } from '../../protocol/messages.ts';
import type { LogReader } from '../platform/storage/log-reader.ts';
import type { GameHead } from '../platform/storage/log-writer.ts';
import { type Client, send } from './client.ts';
import { seatOf } from './new-game.ts';

function ownGame({ summary, keys }: GameHead, guestKey: string): OwnGame {
  return { ...summary, seat: seatOf(keys, guestKey) ?? 'creator' };
}

/** Keeps guests' lists of their games up to date: the whole list first, then each change. */
export class OwnGames {
  readonly #followers = new Map<string, Set<Client>>();

  constructor(private readonly reader: LogReader) {}

  async add(client: Client): Promise<void> {
    const { guestKey } = client;
    this.#followers.set(guestKey, (this.#followers.get(guestKey) ?? new Set()).add(client));
    await this.#sendList(guestKey, [client]);
  }

  remove(client: Client): void {
    const clients = this.#followers.get(client.guestKey);
    clients?.delete(client);
    if (clients?.size === 0) this.#followers.delete(client.guestKey);
  }

  publish(head: GameHead): void {
    for (const guestKey of [head.keys.creator, head.keys.joiner]) {
      const clients = guestKey && this.#followers.get(guestKey);
      if (clients) send(clients, { type: 'my-games', games: [ownGame(head, guestKey)] });
    }
  }

  /** Another instance has changed a game of these guests. */
  async refresh(gameId: string, guestKeys: readonly string[]): Promise<void> {
    if (!guestKeys.some((key) => this.#followers.has(key))) return;
    const head = await this.reader.head(gameId);
    if (head) this.publish(head);
  }

  async refreshAll(): Promise<void> {
    for (const [guestKey, clients] of this.#followers) await this.#sendList(guestKey, clients);
  }

  async #sendList(guestKey: string, clients: Iterable<Client>): Promise<void> {
    const heads = await this.reader.gamesOf(guestKey);
    send(clients, { type: 'my-games', games: heads.map((head) => ownGame(head, guestKey)) });
  }
}
