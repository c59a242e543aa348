import { type Client, type Db, eachGivingWay, Groups, keysOf } from '../platform/index.ts';
import { seatOf } from './new-game.ts';
import type { GameHead, SeatKeys } from './store/heads.ts';
import { gamesOf } from './store/lists.ts';
import { LogReader } from './store/log-reader.ts';

/** An `OwnGame` as JSON. Both players get a summary with each move, so it is written only once. */
function entryFor(client: Client, keys: SeatKeys, summaryJson: string): string {
  return `{"seat":"${seatOf(keys, client.principal) ?? 'creator'}",${summaryJson.slice(1)}`;
}

function show(client: Client, entries: string): void {
  client.sendText(`{"type":"my-games","games":[${entries}]}`);
}

/** Keeps players' lists of their games up to date: the whole list first, then each change. */
export class OwnGames {
  readonly #followers = new Groups<string | undefined, Client>();

  constructor(private readonly db: Db) {}

  async add(client: Client): Promise<void> {
    for (const key of keysOf(client.principal)) this.#followers.add(key, client);
    await this.#sendList(client);
  }

  remove(client: Client): void {
    for (const key of keysOf(client.principal)) this.#followers.delete(key, client);
  }

  publish({ summary, keys }: GameHead): void {
    let json: string | undefined;
    for (const key of [keys.creator, keys.joiner])
      for (const client of this.#followers.get(key)) {
        json ??= JSON.stringify(summary);
        show(client, entryFor(client, keys, json));
      }
  }

  /** Another instance has changed a game of these players. */
  async refresh(gameId: string, { creator, joiner }: SeatKeys): Promise<void> {
    if (![creator, joiner].some((key) => this.#followers.get(key).size > 0)) return;
    const head = await new LogReader(this.db).head(gameId);
    if (head) this.publish(head);
  }

  async refreshAll(): Promise<void> {
    const clients = [...this.#followers.keys()].flatMap((key) => [...this.#followers.get(key)]);
    await eachGivingWay(new Set(clients), (client) => this.#sendList(client));
  }

  async #sendList(client: Client): Promise<void> {
    const entries = (await gamesOf(this.db, keysOf(client.principal))).map(({ summary, keys }) =>
      entryFor(client, keys, JSON.stringify(summary)),
    );
    show(client, entries.join());
  }
}
