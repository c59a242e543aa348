import type { ServerMessage } from '../../protocol/messages.ts';
import type { Client } from '../platform/client.ts';
import type { LogReader } from './store/log-reader.ts';

/** The listed games. They are read once a tick for all who look, however busy the server is. */
export class Lobby {
  readonly #lastSent = new Map<Client, string>();

  constructor(private readonly reader: LogReader) {}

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
    const challenges = await this.reader.lobby('open');
    const live = await this.reader.lobby('playing');
    return JSON.stringify({ type: 'lobby', challenges, live } satisfies ServerMessage);
  }
}
