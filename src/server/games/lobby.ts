import type { ServerMessage } from '../../protocol/messages.ts';
import type { Client, Db } from '../platform/index.ts';
import type { PresenceTracker } from './presence.ts';
import { liveGames, lobbyChallenges } from './store/lists.ts';

/** The listed games. They are read once a tick for all who look, however busy the server is. */
export class Lobby {
  readonly #lastSent = new Map<Client, string>();

  constructor(
    private readonly db: Db,
    private readonly presence: PresenceTracker,
  ) {}

  async add(client: Client): Promise<void> {
    const json = await this.#read();
    this.#lastSent.set(client, json);
    client.sendText(json);
  }

  remove(client: Client): void {
    this.#lastSent.delete(client);
  }

  async refresh(): Promise<void> {
    if (this.#lastSent.size === 0) return;
    const json = await this.#read();
    for (const [client, last] of this.#lastSent) {
      this.#lastSent.set(client, json);
      if (json !== last) client.sendText(json);
    }
  }

  async #read(): Promise<string> {
    const open = await lobbyChallenges(this.db);
    // A person may be back in a moment. A bot that is gone would only keep its opponent waiting.
    const bots = open.filter(({ summary }) => summary.badges?.creator?.bot);
    const gone = await this.presence.absentOf(bots.map(({ keys }) => keys.creator));
    const challenges = open
      .filter(({ keys }) => !gone.includes(keys.creator))
      .map(({ summary }) => summary);
    const live = (await liveGames(this.db)).map(({ summary }) => summary);
    return JSON.stringify({ type: 'lobby', challenges, live } satisfies ServerMessage);
  }
}
