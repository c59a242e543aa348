import type { OwnGame } from '../../protocol/messages.ts';
import { type Client, send } from '../platform/client.ts';
import { Groups } from '../platform/groups.ts';
import { keysOf } from '../platform/principal.ts';
import { canRead } from './audience.ts';
import { seatOf } from './new-game.ts';
import type { GameHead, SeatKeys } from './store/heads.ts';
import type { LogReader } from './store/log-reader.ts';

function show(client: Client, heads: readonly GameHead[]): void {
  const games = heads
    .filter(({ summary }) => canRead(client, summary))
    .map(
      ({ summary, keys }): OwnGame => ({
        seat: seatOf(keys, client.principal) ?? 'creator',
        ...summary,
      }),
    );
  send([client], { type: 'my-games', games });
}

/** Keeps players' lists of their games up to date: the whole list first, then each change. */
export class OwnGames {
  readonly #followers = new Groups<string | undefined, Client>();

  constructor(private readonly reader: LogReader) {}

  async add(client: Client): Promise<void> {
    for (const key of keysOf(client.principal)) this.#followers.add(key, client);
    await this.#sendList(client);
  }

  remove(client: Client): void {
    for (const key of keysOf(client.principal)) this.#followers.delete(key, client);
  }

  publish(head: GameHead): void {
    for (const key of [head.keys.creator, head.keys.joiner])
      for (const client of this.#followers.get(key)) show(client, [head]);
  }

  /** Another instance has changed a game of these players. */
  async refresh(gameId: string, { creator, joiner }: SeatKeys): Promise<void> {
    if (![creator, joiner].some((key) => this.#followers.get(key).size > 0)) return;
    const head = await this.reader.head(gameId);
    if (head) this.publish(head);
  }

  async refreshAll(): Promise<void> {
    for (const key of this.#followers.keys())
      for (const client of this.#followers.get(key))
        if (client.principal.key === key) await this.#sendList(client);
  }

  async #sendList(client: Client): Promise<void> {
    show(client, await this.reader.gamesOf(keysOf(client.principal)));
  }
}
